import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { MAX_REQUEST_BYTES } from '@shared/core/limits';
import { ok } from '@shared/core/result';
import { findResource } from '../hosting/resources';
import { startServer, type AppServer } from './server';

const folder = mkdtempSync(join(tmpdir(), 'trilane-server-'));
const bundle = join(folder, 'renderer');
const calls: unknown[] = [];
const listeners = new Set<any>();

// A double of the backend: these tests are about what reaches it.
const backend = {
  call: async (name, sent) => (calls.push(name), ok(sent)),
  openDownload: (token) =>
    token === 'good' ? { fileName: 'Zoë "x"\r\n(1).csv', contentType: 'text/csv', body: Readable.from(['a,b']) } : null,
  onEvent: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  logError: () => {},
  close: async () => {},
};

let server: AppServer;
let base: string;

beforeAll(async () => {
  mkdirSync(join(bundle, 'assets'), { recursive: true });
  writeFileSync(join(bundle, 'index.html'), 'the page');
  writeFileSync(join(bundle, 'assets', 'app.js'), 'the script');
  writeFileSync(join(folder, 'outside.txt'), 'not in the bundle');
  server = await startServer(backend, bundle);
  base = new URL(server.address).pathname;
});
beforeEach(() => void (calls.length = 0));
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike fetch, this sends the path and the Host header as they are given. */
function ask(path: string, { body, headers }: { body?: string; headers?: Record<string, string> } = {}) {
  return new Promise<any>((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request(server.address, { path, method, headers }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on('error', reject)
      .end(body);
  });
}

test('serves the page, its files and its calls below the secret, under the content security policy', async () => {
  const page = await ask(base);
  expect(page.text).toBe('the page');
  expect(page.headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
  expect(page.headers['referrer-policy']).toBe('no-referrer');
  expect((await ask(`${base}assets/app.js?v=1`)).headers['content-type']).toContain('text/javascript');
  const origin = new URL(server.address).origin;
  const reply = await ask(`${base}call/app.status`, { body: '{"name":"ñ"}', headers: { origin } });
  expect(JSON.parse(reply.text)).toEqual(ok({ name: 'ñ' }));
});

test('is on the loopback address, with a new secret at each launch', async () => {
  const other = await startServer(backend, bundle);
  await other.close();
  expect(other.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(new URL(other.address).pathname).not.toBe(base);
});

test('refuses a request without its secret', async () => {
  for (const prefix of ['/', `/${'a'.repeat(32)}/`, `${base.slice(0, -2)}/`, `/x${base}`]) {
    for (const path of ['', 'events', 'download/good', 'assets/app.js']) {
      expect((await ask(prefix + path)).status).toBe(403);
    }
    expect((await ask(`${prefix}call/app.quit`, { body: '{}' })).status).toBe(403);
  }
  expect(calls).toEqual([]);
});

test.each([
  { host: 'other.example' },
  { host: '127.0.0.1' },
  { origin: 'https://other.example' },
  { origin: 'http://127.0.0.1' },
  { origin: 'null' },
])('refuses a request with the secret and the foreign header %o', async (headers) => {
  expect((await ask(`${base}call/app.quit`, { body: '{}', headers })).status).toBe(403);
  expect((await ask(base, { headers })).status).toBe(403);
  expect(calls).toEqual([]);
});

test('takes a request at the size limit and refuses one a byte over, whether or not it gives its length', async () => {
  const sized = (bytes: number) => JSON.stringify('x'.repeat(bytes - 2));
  for (const headers of [{}, { 'transfer-encoding': 'chunked' }]) {
    expect((await ask(`${base}call/over`, { body: sized(MAX_REQUEST_BYTES + 1), headers })).status).toBe(413);
    expect((await ask(`${base}call/at`, { body: sized(MAX_REQUEST_BYTES), headers })).status).toBe(200);
  }
  expect(calls).toEqual(['at', 'at']);
});

test('refuses a call that is not a POST of JSON', async () => {
  expect((await ask(`${base}call/app.quit`)).status).toBe(405);
  expect((await ask(`${base}call/app.quit`, { body: '{' })).status).toBe(400);
  expect(calls).toEqual([]);
});

test('refuses a path outside the bundle', async () => {
  const paths = [
    '../outside.txt',
    'assets/../../outside.txt',
    '%2e%2e/outside.txt',
    '..%2foutside.txt',
    '..\\outside.txt',
  ];
  for (const path of [...paths, join(folder, 'outside.txt'), 'index.html%00.js', 'missing.js', 'assets']) {
    expect((await ask(base + path)).status, path).toBe(404);
  }
});

test('no path made of dots, slashes and escapes reaches the file beside the bundle', async () => {
  const piece = fc.constantFrom('..', '.', '/', '../', '\\', '%2e', '%2f', 'assets/', 'renderer/');
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 5 }), async (pieces) => {
      expect(await findResource(`${pieces.join('')}outside.txt`, bundle, backend)).toBeNull();
    }),
  );
});

test('streams a download, whose name stays text in its header', async () => {
  const { text, headers } = await ask(`${base}download/good`);
  expect(text).toBe('a,b');
  expect(headers['content-disposition']).toBe("attachment; filename*=UTF-8''Zo%C3%AB%20%22x%22%0D%0A%281%29.csv");
  expect((await ask(`${base}download/unknown`)).status).toBe(404);
});

test('passes events on, and tells the page when it is closing', async () => {
  const other = await startServer(backend, bundle);
  const stream = await fetch(`${other.address}events`);
  for (const listener of listeners) listener({ type: 'status-changed' });
  await other.close();
  expect(await stream.text()).toBe('data: {"type":"status-changed"}\n\nevent: end\ndata:\n\n');
});
