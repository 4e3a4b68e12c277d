import { Readable } from 'node:stream';
import { app, net, protocol } from 'electron';
import { findResource, SECURITY_HEADERS } from '../hosting/resources';
import type { Backend } from '../services/backend-types';

const SCHEME = 'trilane';
export const APP_URL = `${SCHEME}://app/`;

/** True on any route of the app: routes differ in the hash alone. */
export function isAppPage(url: string): boolean {
  return url === APP_URL || url.startsWith(`${APP_URL}#`);
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function serveApp(rendererDir: string, backend: Backend): void {
  const devServer = app.isPackaged ? undefined : process.env.TRILANE_DEV_SERVER;
  protocol.handle(SCHEME, async ({ url, method }) => {
    const path = method === 'GET' && url.startsWith(APP_URL) ? new URL(url).pathname.slice(1) : null;
    if (devServer && path !== null && !path.startsWith('download/')) {
      return net.fetch(devServer + url.slice(APP_URL.length));
    }
    const resource = path === null ? null : await findResource(path, rendererDir, backend);
    if (!resource) return new Response(null, { status: 404, headers: SECURITY_HEADERS });
    const body = Buffer.isBuffer(resource.body) ? resource.body : byteStream(resource.body);
    return new Response(body, { headers: { ...SECURITY_HEADERS, ...resource.headers } });
  });
}

/** A response's stream takes bytes only, while a Node stream may hold strings. */
function byteStream(source: Readable): ReadableStream<Uint8Array> {
  return Readable.toWeb(Readable.from(source, { objectMode: false })) as ReadableStream<Uint8Array>;
}
