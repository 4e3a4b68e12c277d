import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/fixtures';
import { DiskCache, MOST_BYTES, MOST_FILES } from './disk-cache';

const VALUE = { mixes: new Map([[2 ** 40, [0.25, 0.75]]]), range: new Float64Array([0.1, 0.9]) };

function caches() {
  const root = temporaryFolder();
  const folder = join(root, 'thinking');
  const open = (build = 'one') => {
    writeFileSync(join(root, build), build);
    return new DiskCache(folder, join(root, build));
  };
  return { root, folder, open, files: () => readdirSync(folder).map((name) => join(folder, name)) };
}

test('a value comes back after a restart, but not under another key or to another build', () => {
  const { open } = caches();
  open().put('key', VALUE);
  expect([open().get('key'), open().get('other'), open('two').get('key')]).toEqual([VALUE, undefined, undefined]);
});

test('a build that is replaced while it runs leaves nothing for its successor', () => {
  const { root, folder, open } = caches();
  const running = open();
  writeFileSync(join(root, 'one'), 'a newer build');
  running.put('key', VALUE);
  expect([running.get('key'), new DiskCache(folder, join(root, 'one')).get('key')]).toEqual([VALUE, undefined]);
});

test('a build that cannot be read keeps nothing', () => {
  const { root, folder } = caches();
  const cache = new DiskCache(folder, join(root, 'missing'));
  cache.put('key', VALUE);
  expect([cache.get('key'), readdirSync(root)]).toEqual([undefined, []]);
});

test('a huge value is not kept, and a huge file or a folder in a value’s place is a miss', () => {
  const { open, files } = caches();
  const cache = open();
  cache.put('key', VALUE);
  cache.put('huge', new Uint8Array(MOST_BYTES));
  const [path, ...others] = files();
  expect(others).toEqual([]);
  truncateSync(path, MOST_BYTES + 1);
  expect(cache.get('key')).toBeUndefined();
  rmSync(path);
  mkdirSync(path);
  cache.put('key', VALUE);
  expect([cache.get('key'), files()]).toEqual([undefined, [path]]);
});

test('a file that is cut short, changed or swapped for another is a miss, and is replaced', async () => {
  const { open, files } = caches();
  const cache = open();
  cache.put('key', VALUE);
  const [path] = files();
  const bytes = readFileSync(path);
  await fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.boolean(), (at, cut) => {
      writeFileSync(path, cut ? bytes.subarray(0, at) : bytes.with(at, bytes[at] ^ 1));
      expect(cache.get('key')).toBeUndefined();
    }),
  );
  cache.put('other', 1);
  writeFileSync(path, readFileSync(files().find((other) => other !== path)));
  expect(cache.get('key')).toBeUndefined();
  cache.put('key', VALUE);
  expect(cache.get('key')).toEqual(VALUE);
});

test("the files used longest ago make way, and other people's stay", () => {
  const { open, files, folder } = caches();
  const cache = open();
  for (let key = 0; key < MOST_FILES; key++) cache.put(`${key}`, key);
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  for (const path of files()) utimesSync(path, 1, 1);
  cache.get('3');
  for (let key = 1; key < MOST_FILES; key++) cache.put(`new ${key}`, key);
  expect([cache.get('3'), cache.get('4'), files().length]).toEqual([3, undefined, MOST_FILES + 1]);
});

test('a folder that cannot be made is no error', () => {
  const { open, folder } = caches();
  writeFileSync(folder, 'a file');
  open().put('key', VALUE);
  expect(open().get('key')).toBeUndefined();
});
