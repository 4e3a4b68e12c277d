import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { playGame } from '../testing/autoplay';
import { withCareerDatabase } from '../testing/career';
import { BLACKJACK, openSession, restart, temporaryFolder } from '../testing/fixtures';
import { dataPaths } from './paths';

const STRANGERS = [
  'scratch/thesis/ch1.txt',
  'scratch/work-thesis/ch1.txt',
  'database/customers.sqlite',
  'database.next/plans.txt',
  'backups/2020-01-01T00-00-00.000Z-manual.sqlite',
  'set-aside/letters/one.txt',
  'lock.sqlite',
];

function put(dataDir, name) {
  mkdirSync(dirname(join(dataDir, name)), { recursive: true });
  writeFileSync(join(dataDir, name), `This is ${name}, and it is long enough to be read as a header. `.repeat(3));
  return readFileSync(join(dataDir, name), 'utf8');
}

/** Everything that moves or removes files: a rotation, a restore, a restart, damage and a fresh start. */
async function useFolder(first) {
  let session = first;
  await playGame(session, BLACKJACK);
  for (let made = 0; made < 5; made++) await session.ask('backup.create');
  await session.ask('backup.restore', { name: (await session.ask('backup.create')).name, profile: 'all' });
  await session.close();
  writeFileSync(dataPaths(session.dataDir).database, 'not a database');
  session = await restart(session);
  await session.ask('storage.startAfresh');
}

test.each(STRANGERS)('a stranger’s %s is no damage, and is never moved or changed', async (name) => {
  const dataDir = temporaryFolder();
  const text = put(dataDir, name);
  const session = openSession(dataDir);
  expect((await session.ask('app.status')).problem).toBeNull();
  await useFolder(session);
  expect(readFileSync(join(dataDir, name), 'utf8')).toBe(text);
});

test('the player’s own copy beside a first release’s database outlasts a restore and a fresh start', async () => {
  const dataDir = withCareerDatabase(temporaryFolder());
  const text = put(dataDir, 'database/trilane copy.sqlite');
  const session = openSession(dataDir);
  expect(await session.ask('profile.list')).toHaveLength(2);
  await session.ask('profile.switch', { profileId: (await session.ask('profile.create', { name: 'New' })).profileId });
  await useFolder(session);
  expect(readFileSync(join(dataDir, 'database/trilane copy.sqlite'), 'utf8')).toBe(text);
});

test.each(['database', 'database.next', 'scratch', 'backups', 'set-aside'])(
  'a stranger’s file called %s is named as the obstacle',
  async (name) => {
    const dataDir = temporaryFolder();
    const text = put(dataDir, name);
    const { problem } = await openSession(dataDir).ask('app.status');
    expect(problem).toEqual({ code: 'name-in-use', detail: { path: join(dataDir, name) } });
    expect(readFileSync(join(dataDir, name), 'utf8')).toBe(text);
  },
);

test('what a killed launch left unfinished is cleared away', async () => {
  const dataDir = temporaryFolder();
  const leftovers = ['trilane-work-d4E5f6/database/trilane.sqlite-wal', 'trilane-work-a1B2c3/download'];
  for (const name of leftovers) put(dataDir, `scratch/${name}`);
  await openSession(dataDir).ask('app.status');
  expect(leftovers.filter((name) => existsSync(join(dataDir, 'scratch', name.split('/')[0])))).toEqual([]);
});

test('garbage in the lock file stops no launch, and a second launch is still refused', async () => {
  const first = openSession();
  await playGame(first, BLACKJACK);
  await first.close();
  put(first.dataDir, 'trilane.lock');
  expect((await openSession(first.dataDir).ask('app.status')).player?.profile.games).toBe(1);
  expect((await openSession(first.dataDir).ask('app.status')).problem.code).toBe('already-running');
});
