import { mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../testing/fixtures';
import { cacheFolder, defaultDataDir } from './folders';

let home: string;
let caches: string;

beforeEach(() => {
  [home, caches] = [temporaryFolder(), temporaryFolder()];
  for (const name of ['HOME', 'USERPROFILE', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, home);
  vi.stubEnv('TRILANE_CACHE_DIR', caches);
});
afterEach(() => vi.unstubAllEnvs());

test('saves are where the first release has them', () => {
  const folder = process.platform === 'darwin' ? join(home, 'Library', 'Application Support') : home;
  expect(defaultDataDir()).toBe(join(folder, 'Trilane', 'data'));
});

test('each data folder has a cache of its own, away from the saves', () => {
  const [usual, chosen] = [defaultDataDir(), join(home, 'data')].map(cacheFolder);
  expect(usual).not.toBe(chosen);
  expect([usual, chosen].map(dirname)).toEqual([caches, caches]);
  expect(readdirSync(home)).toEqual([]);
});

test('a data folder has one cache however it is spelt, before and after it is made', () => {
  const link = join(temporaryFolder(), 'link');
  symlinkSync(home, link, 'junction');
  const before = cacheFolder(join(link, 'my', 'games'));
  mkdirSync(join(home, 'my', 'games'), { recursive: true });
  for (const spelling of [join(home, 'my', 'games'), join(link, 'my', 'games', '/')]) {
    expect(cacheFolder(spelling)).toBe(before);
  }
});

test.skipIf(process.platform === 'win32')('other users cannot enter a cache', () => {
  expect(statSync(cacheFolder(home)).mode & 0o777).toBe(0o700);
});

test('where no cache can be made, a temporary folder stands in', () => {
  const file = join(caches, 'file');
  writeFileSync(file, '');
  vi.stubEnv('TRILANE_CACHE_DIR', file);
  const cache = cacheFolder(home);
  expect(readdirSync(cache)).toEqual([]);
  rmSync(cache, { recursive: true });
});
