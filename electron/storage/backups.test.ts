import { existsSync, readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playBattleWith, withDatabase } from '../testing/arrange';
import { playGame } from '../testing/autoplay';
import { scribbleOn } from '../testing/damage';
import { BLACKJACK, everyRow, openSession, refusalOf, restart, tickingClock, YAHTZEE } from '../testing/fixtures';
import { makeBackup } from './backups';
import { remove, withFile } from './files';
import { SCHEMA_VERSION } from './migrations';
import { dataPaths } from './paths';
import { stageBackup } from './replace';

const cardsOf = async (session) => (await session.ask('app.status')).player.profile.cards;

/** The backup holds eight cards. A second win then brings a prize and a gift. */
async function folderWithBackup() {
  const session = openSession(undefined, tickingClock('2027-01-01T12:00:00'));
  await playBattleWith(session, 'pip', 'prize');
  await session.ask('game.start', YAHTZEE);
  const { name } = await session.ask('backup.create');
  await playBattleWith(session, 'pip', 'prize');
  return { session, name, paths: dataPaths(session.dataDir) };
}

test('a restore rolls back, marks games in progress as assisted, and can itself be undone', async () => {
  const { session, name } = await folderWithBackup();
  const before = everyRow(session);
  await session.ask('backup.restore', { name });
  expect(await cardsOf(session)).toBe(8);
  expect((await session.ask('game.resume', { kind: 'yahtzee', mode: 'regular' })).assisted).toBe(true);

  const [undo] = await session.ask('backup.list');
  expect(undo).toMatchObject({ reason: 'restore', profiles: [{ cards: 10, games: 2 }] });
  await session.ask('backup.restore', { name: undo.name });
  expect({ ...everyRow(session), games: null }).toEqual({ ...before, games: null });
});

test.each([
  ['overwritten', ({ database }) => writeFileSync(database, 'not a database, '.repeat(500))],
  ['emptied', ({ database }) => writeFileSync(database, '')],
  ['cut short', ({ database }) => writeFileSync(database, readFileSync(database).subarray(0, 6000))],
  ['without profiles', ({ root }) => withDatabase(root, (db) => db.exec('DELETE FROM profiles'))],
])('a database that is %s is kept, and its backup restores beside stale -wal and -shm files', async (_, damage) => {
  const { session: first, name, paths } = await folderWithBackup();
  let session = first;
  await session.close();
  damage(paths);
  for (const suffix of ['-wal', '-shm']) writeFileSync(paths.database + suffix, 'stale');
  const damaged = readFileSync(paths.database);

  session = await restart(session);
  const { problem } = await session.ask('app.status');
  expect(problem.code).toBe('database-damaged');
  expect(readFileSync(join(problem.detail.path, 'trilane.sqlite')).equals(damaged)).toBe(true);
  session = await restart(session);
  expect((await session.ask('app.status')).problem.code).toBe('database-damaged');
  await session.ask('backup.restore', { name });
  expect(await cardsOf(session)).toBe(8);
  expect(existsSync(problem.detail.path)).toBe(true);
});

test('a deleted database is reported rather than quietly replaced, and the player may start afresh', async () => {
  const { session: first, paths } = await folderWithBackup();
  let session = first;
  expect(await refusalOf(session.send('storage.startAfresh', {}))).toBe('illegal-move');
  await session.close();
  remove(paths.live);
  session = await restart(session);
  expect((await session.ask('app.status')).problem.code).toBe('database-damaged');
  await session.ask('storage.startAfresh');
  expect(await cardsOf(session)).toBe(7);
  expect(await session.ask('backup.list')).toHaveLength(1);
});

test.each([
  ['a move', 'moves', (session) => session.send('game.start', BLACKJACK)],
  ['a backup', 'tallies', (session) => session.send('backup.create', {})],
  ['the status', 'games_by_slot', (session) => session.send('app.status', {})],
])('damage that %s runs into is recovered from, and the window is told', async (_, table, act) => {
  const { session: first, paths } = await folderWithBackup();
  let session = first;
  await session.close();
  scribbleOn(paths.root, table);
  session = await restart(session);
  const events = [];
  session.backend.onEvent((event) => events.push(event));
  await act(session);
  expect(events).toContainEqual({ type: 'status-changed' });
  expect(readdirSync(paths.setAside)).toHaveLength(1);
  expect(await session.ask('app.status')).toMatchObject({
    recovery: { gamesLost: 0 },
    player: { profile: { cards: 10, games: 2 } },
  });
  expect(await refusalOf(act(session))).toBe('accepted');
});

test('a damaged backup is refused, changes nothing, and is passed over in a recovery', async () => {
  const { session: first, name, paths } = await folderWithBackup();
  let session = first;
  const latest = await session.ask('backup.create');
  const file = join(paths.backups, latest.name);
  withFile(file, 'r+', (descriptor) => writeSync(descriptor, Buffer.alloc(4096, 0xaa), 0, 4096, latest.bytes - 4096));
  expect(await refusalOf(session.send('backup.restore', { name: latest.name }))).toBe('backup-unusable');
  expect(await refusalOf(session.send('backup.restore', { name: '../database/trilane.sqlite' }))).toBe('not-found');
  expect(await cardsOf(session)).toBe(10);

  await session.close();
  writeFileSync(paths.database, '');
  session = await restart(session);
  expect(await session.ask('backup.list')).toMatchObject([{ profiles: null }, { name, profiles: [{ cards: 8 }] }]);
});

test('a database from a newer version is refused untouched', async () => {
  const { session: first, name, paths } = await folderWithBackup();
  let session = first;
  await session.close();
  withDatabase(paths.root, (db) => db.exec(`PRAGMA user_version = ${SCHEMA_VERSION + 1}`));
  const before = readFileSync(paths.database);
  session = await restart(session);
  expect((await session.ask('app.status')).problem.code).toBe('database-newer');
  expect(await refusalOf(session.send('backup.restore', { name }))).toBe('database-newer');
  expect(await refusalOf(session.send('storage.startAfresh', {}))).toBe('database-newer');
  await session.close();
  expect(readFileSync(paths.database).equals(before)).toBe(true);
});

test('the last good backup outlives a fresh start and the daily backups after it', async () => {
  const { session: first, paths } = await folderWithBackup();
  const day = (number) => Date.parse(`2027-02-${number}T12:00`);
  makeBackup(paths, 'daily', day(10));
  await first.close();
  writeFileSync(paths.database, '');
  const session = await restart(first);
  await session.ask('storage.startAfresh');
  for (let number = 10; number < 19; number++) makeBackup(paths, 'daily', day(number) + 1);
  expect(await session.ask('backup.list')).toContainEqual(
    expect.objectContaining({ reason: 'recovery', profiles: [{ name: 'Player', cards: 10, games: 2 }] }),
  );
});

test('trying one backup after another never loses the state before the first', async () => {
  const { session, name } = await folderWithBackup();
  for (let time = 0; time < 7; time++) await session.ask('backup.restore', { name });
  expect((await session.ask('backup.list')).map(({ profiles }) => profiles[0].cards)).toContain(10);
});

test('nothing else may write or read the database while it is being replaced', async () => {
  const { session, name } = await folderWithBackup();
  const calls = [
    ['backup.restore', { name }],
    ['backup.create', {}],
    ['game.start', BLACKJACK],
  ];
  expect(await Promise.all(calls.map((call) => refusalOf(session.send(...call))))).toEqual([
    'accepted',
    'busy',
    'busy',
  ]);
});

test('a restore that is cut off once staged is finished by the next start', async () => {
  const { session, name, paths } = await folderWithBackup();
  stageBackup(paths, name, 'restore', Date.now());
  expect(await cardsOf(await restart(session))).toBe(8);
});

test('the daily backup is made after start-up and renewed as play goes on', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const session = openSession(undefined, { worksInBackground: true, ...tickingClock('2020-01-01T12:00:00') });
  expect(await session.ask('backup.list')).toEqual([]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await session.ask('backup.list')).toMatchObject([{ reason: 'daily', profiles: [{ games: 0 }] }]);
  await playGame(session, { ...BLACKJACK, mode: 'practice' });
  await vi.advanceTimersByTimeAsync(30 * 60_000);
  expect(await session.ask('backup.list')).toMatchObject([{ profiles: [{ games: 1 }] }, { profiles: [{ games: 0 }] }]);
});
