import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BACKUP_REASONS } from '@shared/contract/player';
import { playGame } from '../testing/autoplay';
import { BLACKJACK, openSession, refusalOf, restart, temporaryFolder, tickingClock } from '../testing/fixtures';
import { withConnection } from './connection';
import { dataPaths } from './paths';
import { surplus } from './rotation';

const gamesIn = async (session) => (await session.ask('backup.list')).map(({ profiles }) => profiles[0].games);

/** One launch, with the maintenance that follows the start, some games, and the half-hourly maintenance. */
async function launchAt(dataDir, time, games, meanwhile = async (_session) => undefined) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const session = openSession(dataDir, { worksInBackground: true, ...tickingClock(time) });
  await meanwhile(session);
  await vi.advanceTimersByTimeAsync(5000);
  for (let game = 0; game < games; game++) await playGame(session, { ...BLACKJACK, mode: 'practice' });
  await vi.advanceTimersByTimeAsync(30 * 60_000);
  await session.close();
}

test('after a launch a year ahead, the backups of the next days still count as later', async () => {
  const dataDir = temporaryFolder();
  await launchAt(dataDir, '2028-01-01T12:00', 1);
  await launchAt(dataDir, '2027-01-02T12:00', 1);
  await launchAt(dataDir, '2027-01-03T12:00', 1);
  const games = await gamesIn(openSession(dataDir));
  expect(games[0]).toBe(3);
  expect(games).toEqual(games.toSorted((a, b) => b - a));
});

test('quitting leaves a backup of everything, and quitting again without play adds none', async () => {
  let session = openSession();
  for (let game = 0; game < 8; game++) await playGame(session, BLACKJACK);
  await session.backend.prepareToQuit();
  session = await restart(session);
  await session.backend.prepareToQuit();
  expect(await session.ask('backup.list')).toMatchObject([{ reason: 'daily', profiles: [{ games: 8 }] }]);
});

test('a daily backup that was listed at launch can still be restored once it has been renewed', async () => {
  const dataDir = temporaryFolder();
  await launchAt(dataDir, '2027-01-01T09:00', 1);
  const events = [];
  let listed;
  await launchAt(dataDir, '2027-01-01T15:00', 0, async (session) => {
    [listed] = await session.ask('backup.list');
    await playGame(session, BLACKJACK);
    session.backend.onEvent((event) => events.push(event));
  });
  expect(await refusalOf(openSession(dataDir).send('backup.restore', { name: listed.name, profile: 'all' }))).toBe(
    'accepted',
  );
  expect(events).toContainEqual({ type: 'backups-changed' });
});

test.each([
  ['a fresh start', (session) => session.ask('storage.startAfresh')],
  ['restoring an empty backup', (session, name) => session.ask('backup.restore', { name, profile: 'all' })],
])('the backup that holds most outlasts %s and the fortnight after it', async (_, goBack) => {
  const dataDir = temporaryFolder();
  let empty;
  await launchAt(dataDir, '2027-01-10T09:00', 20, async (session) => (empty = await session.ask('backup.create')));
  // A worse one is now the latest.
  await launchAt(dataDir, '2027-01-10T10:00', 0, async (session) => {
    await session.ask('backup.restore', { name: empty.name, profile: 'all' });
    for (const { name, reason } of await session.ask('backup.list')) {
      if (reason === 'restore') await session.ask('backup.delete', { name });
    }
  });
  writeFileSync(dataPaths(dataDir).database, '');
  await launchAt(dataDir, '2027-01-10T11:00', 0, (session) => goBack(session, empty.name));
  for (let day = 11; day < 25; day++) await launchAt(dataDir, `2027-01-${day}T09:00`, 1);
  expect(await gamesIn(openSession(dataDir))).toContain(20);
});

test('deleting twelve empty profiles leaves five backups, and each can be deleted', async () => {
  const session = openSession(undefined, tickingClock('2027-01-01T12:00'));
  await playGame(session, BLACKJACK);
  for (let number = 0; number < 12; number++) {
    const { profileId } = await session.ask('profile.create', { name: `Guest ${number}` });
    await session.ask('profile.delete', { profileId });
  }
  const backups = await session.ask('backup.list');
  expect(backups).toHaveLength(5);
  expect(await refusalOf(session.send('backup.delete', { name: '../database/trilane.sqlite' }))).toBe('not-found');
  for (const { name } of backups) await session.ask('backup.delete', { name });
  expect(readdirSync(dataPaths(session.dataDir).backups)).toEqual([]);
});

test('the only copy of a deleted profile’s games outlasts later deletions', async () => {
  const session = openSession(undefined, tickingClock('2027-01-01T12:00'));
  await playGame(session, BLACKJACK);
  await session.ask('profile.create', { name: 'Stays' });
  await session.ask('profile.delete', { profileId: 1 });
  for (let number = 0; number < 8; number++) {
    const { profileId } = await session.ask('profile.create', { name: `Guest ${number}` });
    await session.ask('profile.delete', { profileId });
  }
  expect(await gamesIn(session)).toEqual([0, 0, 0, 0, 0, 1]);
});

test('a backup that has gone bad does not push out the good one that holds most after it', async () => {
  const session = openSession(undefined, tickingClock('2027-01-01T12:00'));
  const empty = await session.ask('backup.create');
  await playGame(session, BLACKJACK);
  const good = await session.ask('backup.create');
  await playGame(session, BLACKJACK);
  await session.ask('backup.restore', { name: empty.name, profile: 'all' });
  const [richest] = await session.ask('backup.list');
  withConnection(join(dataPaths(session.dataDir).backups, richest.name), 'write', (db) => db.exec('DELETE FROM moves'));
  for (let number = 0; number < 6; number++) await session.ask('backup.create');
  const backups = await session.ask('backup.list');
  expect(backups.filter(({ fault }) => fault)).toMatchObject([{ reason: 'restore', fault: 'damaged' }]);
  expect(backups).toContainEqual(good);
});

const listed = (reason, time, bytes = 1e6) => ({ reason, madeAt: Date.parse(time), bytes, progress: new Map() });
const keptOf = (backups) => backups.filter((backup) => !surplus(backups).includes(backup));

test('the latest two daily backups stay, and the last of each of seven days', () => {
  const days = [18, 17, 16, 15, 14, 13, 12, 11, 10];
  const backups = days.flatMap((day) => [18, 12, 10].map((hour) => listed('daily', `2027-01-${day}T${hour}:00`)));
  const kept = keptOf(backups).map(({ madeAt }) => `${new Date(madeAt).getDate()} ${new Date(madeAt).getHours()}`);
  expect(kept).toEqual(['18 18', '18 12', '17 18', '16 18', '15 18', '14 18', '13 18', '12 18']);
});

test('of twelve backups of 39 MB before deletions, two stay', () => {
  expect(keptOf(Array.from({ length: 12 }, () => listed('deletion', '2027-01-01', 39e6)))).toHaveLength(2);
});

test('whatever is backed up, at whatever times: the new one stays, so does the most of each profile, and few others', async () => {
  const backup = fc.record({
    reason: fc.constantFrom(...BACKUP_REASONS),
    madeAt: fc.integer({ min: 1.7e12, max: 1.8e12 }),
    bytes: fc.integer({ min: 1e5, max: 1e8 }),
    progress: fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.nat(50))).map((pairs) => new Map(pairs)),
  });
  const most = (backups, key) => Math.max(0, ...backups.map(({ progress }) => progress.get(key) ?? 0));
  await fc.assert(
    fc.property(fc.array(backup, { maxLength: 120, size: 'max' }), (made) => {
      let kept = [];
      for (const latest of made) {
        const gone = surplus([latest, ...kept]);
        kept = [latest, ...kept].filter((each) => !gone.includes(each));
        expect(kept[0]).toBe(latest);
      }
      for (const key of ['a', 'b', 'c']) expect(most(kept, key)).toBe(most(made, key));
      expect(kept.length).toBeLessThanOrEqual(8 + 6 * 5 + 3);
    }),
  );
});
