import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openSession, restart, temporaryFolder } from '../testing/fixtures';
import { cacheFolder, defaultDataDir } from './folders';

const HOSTS = ['electron', 'browser'] as const;

afterEach(() => vi.unstubAllEnvs());

function newHome() {
  const home = temporaryFolder();
  for (const name of ['HOME', 'USERPROFILE', 'APPDATA', 'XDG_CONFIG_HOME']) vi.stubEnv(name, home);
  return process.platform === 'darwin' ? join(home, 'Library', 'Application Support') : home;
}

test('saves are where the first release has them, and the caches are beside them', () => {
  const folder = join(newHome(), 'Trilane');
  expect(defaultDataDir()).toBe(join(folder, 'data'));
  for (const host of HOSTS) expect(cacheFolder(defaultDataDir(), host)).toBe(join(folder, 'caches', host));
});

test.each([
  ['the usual', defaultDataDir],
  ['a chosen', temporaryFolder],
])('deleting the caches of %s data folder loses nothing', async (_, dataDir) => {
  newHome();
  const session = openSession(dataDir());
  await session.ask('profile.create', { name: 'Kept' });
  const [electron, browser] = HOSTS.map((host) => cacheFolder(session.dataDir, host));
  expect(electron).not.toBe(cacheFolder(temporaryFolder(), 'electron'));
  rmSync(dirname(electron), { recursive: true });
  expect(existsSync(browser)).toBe(false);
  expect(await (await restart(session)).ask('profile.list')).toHaveLength(2);
});

test('a data folder that cannot be made still gets a cache, so that a window can say so', () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  const cache = cacheFolder(join(file, 'data'), 'electron');
  expect(existsSync(cache)).toBe(true);
  rmSync(cache, { recursive: true });
});
