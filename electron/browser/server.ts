import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { MAX_REQUEST_BYTES } from '@shared/core/limits';
import { findResource, SECURITY_HEADERS } from '../hosting/resources';
import type { Backend } from '../services/backend-types';

export interface AppServer {
  /** Holds the secret. */
  readonly address: string;
  /** For how long no page has been connected. Null while one is, and before the first. */
  desertedForMs(): number | null;
  close(): Promise<void>;
}

function refuseWith(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(STATUS_CODES[status]);
}

/** The path below the secret, or null for a request that is not the app's own. */
function admittedPath(request: IncomingMessage, secret: string): string | null {
  // A foreign Host is a page that pointed its own name at this computer.
  const host = `127.0.0.1:${request.socket.localPort}`;
  const { origin } = request.headers;
  if (request.headers.host !== host || (origin !== undefined && origin !== `http://${host}`)) return null;
  const [path] = (request.url ?? '').split('?');
  const expected = Buffer.from(`/${secret}/`);
  const given = Buffer.from(path.slice(0, expected.length));
  return given.length === expected.length && timingSafeEqual(given, expected) ? path.slice(expected.length) : null;
}

/** Null once the body passes the limit. The rest is read and dropped, so that the sender can hear the refusal. */
function readBody(request: IncomingMessage): Promise<string | null> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
      else resolve(null);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString('utf8')));
    request.on('error', reject);
  });
}

async function answerCall(
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
  backend: Backend,
): Promise<void> {
  const body = await readBody(request);
  if (body === null) return refuseWith(response, 413);
  let parsed: unknown;
  try {
    parsed = JSON.parse(body);
  } catch {
    return refuseWith(response, 400);
  }
  const reply = JSON.stringify(await backend.call(name, parsed));
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(reply);
}

/** Serves the built renderer and the contract to one player, on a free port of the loopback address. */
export async function startServer(backend: Backend, rendererDir: string): Promise<AppServer> {
  const secret = randomBytes(24).toString('base64url');
  const streams = new Set<ServerResponse>();
  let lastLeftAt: number | null = null;
  const stopListening = backend.onEvent((event) => {
    for (const stream of streams) stream.write(`data: ${JSON.stringify(event)}\n\n`);
  });

  function openStream(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
    streams.add(response);
    response.on('close', () => {
      streams.delete(response);
      lastLeftAt = performance.now();
    });
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    const path = admittedPath(request, secret);
    if (path === null) return refuseWith(response, 403);
    const isCall = path.startsWith('call/');
    if (request.method !== (isCall ? 'POST' : 'GET')) return refuseWith(response, 405);
    if (isCall) return answerCall(path.slice('call/'.length), request, response, backend);
    if (path === 'events') return openStream(response);

    const resource = await findResource(path, rendererDir, backend);
    if (!resource) return refuseWith(response, 404);
    response.writeHead(200, resource.headers);
    if (Buffer.isBuffer(resource.body)) response.end(resource.body);
    else await pipeline(resource.body, response);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      backend.logError('browser host', error);
      response.destroy();
    });
  });
  // The page's connections stay open: closing an idle one can race with a move being sent on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}/`,
    desertedForMs: () => (streams.size > 0 || lastLeftAt === null ? null : performance.now() - lastLeftAt),
    async close() {
      stopListening();
      for (const stream of streams) stream.end('event: end\ndata:\n\n');
      const closed = once(server.close(), 'close');
      // Replies already written, the one to `app.quit` among them, leave before their connections are cut.
      setImmediate(() => server.closeAllConnections());
      await closed;
    },
  };
}
