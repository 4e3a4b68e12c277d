import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { playBattleWith, withDatabase } from '../testing/arrange';
import { audit } from '../testing/audit';
import { playGame, playOn } from '../testing/autoplay';
import { scribbleOn } from '../testing/damage';
import {
  actAsOrdinaryUser,
  BLACKJACK,
  everyRow,
  openSession,
  refusalOf,
  restart,
  temporaryFolder,
  tickingClock,
  YAHTZEE,
} from '../testing/fixtures';
import { makeBackup } from './backups';
import { withConnection } from './connection';
import { remove, withFile } from './files';
import { SCHEMA_VERSION } from './migrations';
import { dataPaths } from './paths';
import { stageBackup } from './restore';

const cardsOf = async (session) => (await session.ask('app.status')).player.profile.cards;

/** The backup holds eight cards. A second win then brings a prize and a gift. */
async function folderWithBackup(dataDir?) {
  const session = openSession(dataDir, tickingClock('2027-01-01T12:00:00'));
  await playBattleWith(session, 'pip', 'prize');
  await session.ask('game.start', YAHTZEE);
  const { name } = await session.ask('backup.create');
  await playBattleWith(session, 'pip', 'prize');
  return { session, name, paths: dataPaths(session.dataDir) };
}

test('a restore rolls back, marks games in progress as assisted, and can itself be undone', async () => {
  const { session, name } = await folderWithBackup();
  const before = everyRow(session);
  await session.ask('backup.restore', { name, profile: 'all' });
  expect(await cardsOf(session)).toBe(8);
  expect((await session.ask('game.resume', { kind: 'yahtzee', mode: 'regular' })).assisted).toBe(true);

  const [undo] = await session.ask('backup.list');
  expect(undo).toMatchObject({ reason: 'restore', profiles: [{ cards: 10, games: 2 }] });
  await session.ask('backup.restore', { name: undo.name, profile: 'all' });
  // Its games in progress are marked again, and its profiles have a new lineage.
  const marked = { games: null, profiles: null };
  expect({ ...everyRow(session), ...marked }).toEqual({ ...before, ...marked });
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
  await session.ask('backup.restore', { name, profile: 'all' });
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
  expect(await refusalOf(session.send('backup.restore', { name: latest.name, profile: 'all' }))).toBe(
    'backup-unusable',
  );
  expect(await refusalOf(session.send('backup.restore', { name: '../database/trilane.sqlite', profile: 'all' }))).toBe(
    'not-found',
  );
  expect(await cardsOf(session)).toBe(10);
  expect(await session.ask('backup.list')).toMatchObject([{ fault: 'damaged' }, { fault: null }]);

  await session.close();
  writeFileSync(paths.database, '');
  session = await restart(session);
  expect(await session.ask('backup.list')).toMatchObject([{ profiles: null }, { name, profiles: [{ cards: 8 }] }]);
});

test('an older release’s backup that cannot be migrated is marked as damaged, and stops no fresh start', async () => {
  const paths = dataPaths(temporaryFolder());
  const file = join(paths.backups, '2026-01-01T00-00-00.000Z-daily-1.sqlite');
  for (const to of [file, paths.database]) {
    cpSync(new URL('../testing/samples/every-mode/backup-4.sqlite', import.meta.url), to);
  }
  withConnection(file, 'write', (db) =>
    db.exec('PRAGMA foreign_keys = OFF; UPDATE achievements SET profile_id = profile_id + 8'),
  );
  writeFileSync(paths.database, '');
  const session = openSession(paths.root);
  expect(await session.ask('backup.list')).toMatchObject([{ fault: 'damaged' }]);
  await session.ask('storage.startAfresh');
  expect(await cardsOf(session)).toBe(7);
});

test('a database from a newer version is refused untouched', async () => {
  const { session: first, name, paths } = await folderWithBackup();
  let session = first;
  await session.close();
  withDatabase(paths.root, (db) => db.exec(`PRAGMA user_version = ${SCHEMA_VERSION + 1}`));
  const before = readFileSync(paths.database);
  session = await restart(session);
  expect((await session.ask('app.status')).problem.code).toBe('database-newer');
  expect(await refusalOf(session.send('backup.restore', { name, profile: 'all' }))).toBe('database-newer');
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
    expect.objectContaining({ reason: 'recovery', profiles: [expect.objectContaining({ cards: 10, games: 2 })] }),
  );
});

test('trying one backup after another never loses the state before the first', async () => {
  const { session, name } = await folderWithBackup();
  for (let time = 0; time < 7; time++) await session.ask('backup.restore', { name, profile: 'all' });
  expect((await session.ask('backup.list')).map(({ profiles }) => profiles[0].cards)).toContain(10);
});

test('nothing else may write or read the database while it is being replaced', async () => {
  const { session, name } = await folderWithBackup();
  const calls = [
    ['backup.restore', { name, profile: 'all' }],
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
  stageBackup(paths, name, true, Date.now());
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

describe('a restore of one profile', () => {
  async function sharedComputer() {
    const { session } = await folderWithBackup();
    const { profileId } = await session.ask('profile.create', { name: 'Ada' });
    const { name } = await session.ask('backup.create');
    const backedUp = JSON.parse(await session.exported());
    await playOn(session, await session.ask('game.resume', { kind: 'yahtzee', mode: 'regular' }));
    await playBattleWith(session, 'pip', 'captured');
    await session.ask('profile.switch', { profileId });
    await playBattleWith(session, 'pip', 'prize');
    await session.ask('game.start', BLACKJACK);
    const games = backedUp.games.map((game) => ({ ...game, assisted: !game.outcome }));
    return { session, name, restored: { ...backedUp, games } };
  }
  const exportOf = async (session, profileId) =>
    JSON.parse(await session.fetch(await session.ask('export.profile', { profileId })));

  test('takes it back, leaves the others as they are, and can be undone', async () => {
    const { session, name, restored } = await sharedComputer();
    const [before, ada] = [await exportOf(session, 1), await exportOf(session, 2)];
    await session.ask('backup.restore', { name, profile: 1 });
    expect([await exportOf(session, 1), await exportOf(session, 2)]).toEqual([restored, ada]);
    expect((await session.ask('app.status')).player.profile.name).toBe('Ada');
    expect(withDatabase(session.dataDir, audit)).toEqual([]);

    await session.ask('backup.restore', { name: (await session.ask('backup.list'))[0].name, profile: 1 });
    expect([await exportOf(session, 1), await exportOf(session, 2)]).toEqual([before, ada]);
    expect(await refusalOf(session.send('backup.restore', { name, profile: 3 }))).toBe('not-found');
  });

  test('adds it beside a stranger that has its id, its name and its games’ ids after a fresh start', async () => {
    const { session: first, restored } = await sharedComputer();
    await first.close();
    remove(dataPaths(first.dataDir).live);
    const session = await restart(first);
    await session.ask('storage.startAfresh');
    await playGame(session, BLACKJACK);
    const stranger = await exportOf(session, 1);
    const [{ name }] = await session.ask('backup.list');
    await session.ask('backup.restore', { name, profile: 1 });
    expect(await exportOf(session, 1)).toEqual(stranger);
    expect(JSON.parse(await session.exported())).toEqual({
      ...restored,
      profile: { ...restored.profile, name: 'Player (2)' },
    });
    expect(withDatabase(session.dataDir, audit)).toEqual([]);
  });

  test('leaves alone an imported copy that has since been given its name', async () => {
    const session = openSession();
    await session.upload(Buffer.from(await session.exported()));
    const { name } = await session.ask('backup.create');
    await session.ask('profile.switch', { profileId: 2 });
    await session.ask('profile.delete', { profileId: 1 });
    await session.ask('profile.rename', { profileId: 2, name: 'Player' });
    await playBattleWith(session, 'pip', 'prize');
    await session.ask('backup.restore', { name, profile: 1 });
    expect(await session.ask('profile.list')).toMatchObject([{ profileId: 2, cards: 8 }, { cards: 7 }]);
  });

  test('is not undone by a later recovery', async () => {
    const { session: first, name } = await sharedComputer();
    await first.ask('backup.restore', { name, profile: 1 });
    await first.close();
    scribbleOn(first.dataDir, 'games_by_number');
    const session = await restart(first);
    await session.ask('app.status');
    expect((await session.ask('app.status')).recovery.step).toBe('repaired');
    expect(await session.ask('profile.list')).toMatchObject([{ games: 2 }, { games: 1 }]);
  });
});

describe.skipIf(process.platform === 'win32')('for an ordinary user', () => {
  async function withPermissions(mode, of) {
    const { session, name, paths } = await folderWithBackup(await actAsOrdinaryUser(temporaryFolder()));
    const path = of === 'file' ? join(paths.backups, name) : paths.backups;
    chmodSync(path, mode);
    onTestFinished(() => chmodSync(paths.backups, 0o700));
    return { session, name, paths };
  }

  test('a read-only backup restores', async () => {
    const { session, name } = await withPermissions(0o444, 'file');
    await session.ask('backup.restore', { name, profile: 1 });
    expect(await cardsOf(session)).toBe(8);
  });

  test('a backup that may not be read is listed and refused as such', async () => {
    const { session, name } = await withPermissions(0o000, 'file');
    expect(await session.ask('backup.list')).toMatchObject([{ name, fault: 'unreadable' }]);
    expect((await session.send('backup.restore', { name, profile: 1 })).refusal.detail.fault).toBe('unreadable');
  });

  test.each([
    ['444', 'file'],
    ['000', 'file'],
    ['500', 'folder'],
    ['000', 'folder'],
  ])('mode %s on a backup’s %s stops neither a recovery nor a fresh start', async (mode, of) => {
    const { session: first, paths } = await withPermissions(parseInt(mode, 8), of);
    await first.close();
    scribbleOn(paths.root, 'owned_cards');
    let session = await restart(first);
    expect(await cardsOf(session)).toBe(10);
    await session.close();
    writeFileSync(paths.database, '');
    session = await restart(session);
    await session.ask('storage.startAfresh');
    expect(await cardsOf(session)).toBe(7);
  });
});
