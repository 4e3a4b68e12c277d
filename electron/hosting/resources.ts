import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Backend, OpenDownload } from '../services/backend-types';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Sent with every response of both hosts. */
export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cache-Control': 'no-store',
} as const;

/** The name goes percent-encoded (RFC 8187), so that no character of it can end the header. */
function downloadHeaders({ fileName, contentType }: OpenDownload): Record<string, string> {
  const encoded = encodeURIComponent(fileName.toWellFormed()).replace(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return { 'Content-Type': contentType, 'Content-Disposition': `attachment; filename*=UTF-8''${encoded}` };
}

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Plain names only. With no escape, backslash, colon or leading dot, a path cannot leave the bundle. */
const BUNDLE_PATH = /^(?:[\w-][\w.-]*\/)*[\w-][\w.-]*$/;
const DOWNLOAD_PATH = /^download\/([\w-]+)$/;

export interface Resource {
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer<ArrayBuffer> | Readable;
}

/** What either host answers to a GET of `path`, given without its leading slash. Null if there is no such thing. */
export async function findResource(path: string, rendererDir: string, backend: Backend): Promise<Resource | null> {
  const token = DOWNLOAD_PATH.exec(path)?.[1];
  if (token) {
    const download = backend.openDownload(token);
    return download && { headers: downloadHeaders(download), body: download.body };
  }
  const file = path || 'index.html';
  const contentType = CONTENT_TYPES[extname(file)];
  if (!contentType || !BUNDLE_PATH.test(file)) return null;
  try {
    // These files are small, and the four turns of the event loop that `readFile` takes cost more than reading them.
    return { headers: { 'Content-Type': contentType }, body: readFileSync(join(rendererDir, file)) };
  } catch {
    return null;
  }
}
