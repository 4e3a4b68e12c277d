import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Backend } from '../services/backend-types';
import { downloadHeaders } from './headers';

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
    return { headers: { 'Content-Type': contentType }, body: await readFile(join(rendererDir, file)) };
  } catch {
    return null;
  }
}
