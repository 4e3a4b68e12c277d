import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RefusalError } from '@shared/core/result';
import { dealBattle, hasEvent, playBattleWith, withDatabase } from '../../testing/arrange';
import { audit } from '../../testing/audit';
import { playGame, playOn, stepOn } from '../../testing/autoplay';
import { scribbleOn } from '../../testing/damage';
import {
  BATTLE,
  BLACKJACK,
  everyRow,
  openSession,
  refusalOf,
  temporaryFolder,
  tickingClock,
  YAHTZEE,
} from '../../testing/fixtures';
import { inlineThread } from '../../testing/session';
import { dataPaths } from '../paths';

/** Starts, and has the whole database read, as the upkeep does soon after a start. */
async function startAndCheck(dataDir) {
  const session = openSession(dataDir);
  await session.send('backup.create', {});
  return { session, status: await session.ask('app.status') };
}

test('eight games outlast 64 bytes written over an index, and the damaged file is kept', async () => {
  const first = openSession();
  await first.ask('backup.create');
  for (let game = 0; game < 8; game++) await playGame(first, BLACKJACK);
  const before = everyRow(first);
  await first.close();
  scribbleOn(first.dataDir, 'games_by_number');
  const damaged = readFileSync(dataPaths(first.dataDir).database);

  const { session, status } = await startAndCheck(first.dataDir);
  expect(status.player?.profile.games).toBe(8);
  expect(everyRow(session)).toEqual(before);
  expect(status.recovery).toMatchObject({ step: 'repaired', games: 8, gamesLost: 0, rebuilt: [] });
  expect(readFileSync(join(status.recovery.keptIn, 'trilane.sqlite')).equals(damaged)).toBe(true);

  await session.close();
  const next = openSession(first.dataDir);
  expect((await next.ask('app.status')).recovery).toEqual(status.recovery);
  await next.ask('storage.dismissRecovery');
  expect((await next.ask('app.status')).recovery).toBeNull();
});

test.each([
  ['no backup', false],
  ['an older backup', true],
])('cards that cannot be read are worked out from the battles, with %s', async (_, backsUp) => {
  const first = openSession(undefined, tickingClock('2027-01-01T12:00'));
  await playBattleWith(first, 'pip', 'prize');
  if (backsUp) await first.ask('backup.create');
  await playBattleWith(first, 'pip', 'captured');
  await playBattleWith(first, 'pip', 'prize');
  const { campaign } = await first.ask('collection.get');
  await first.close();
  scribbleOn(first.dataDir, 'owned_cards');

  const { session, status } = await startAndCheck(first.dataDir);
  expect(status.recovery).toMatchObject({ step: 'salvaged', games: 3, gamesLost: 0, rebuilt: ['holdings'] });
  expect(status.recovery.backupMadeAt !== null).toBe(backsUp);
  expect((await session.ask('collection.get')).campaign).toEqual(campaign);
  expect(withDatabase(session.dataDir, audit)).toEqual([]);
});

test('moves that only the -wal holds are recovered too', async () => {
  const first = openSession();
  await first.close();
  scribbleOn(first.dataDir, 'puzzles');
  const running = openSession(first.dataDir);
  await playGame(running, YAHTZEE);
  const killed = temporaryFolder();
  cpSync(first.dataDir, killed, { recursive: true });
  expect((await startAndCheck(killed)).status).toMatchObject({
    recovery: { games: 1 },
    player: { profile: { games: 1 } },
  });
});

test('games of a past that a restore undid do not come back from its backup', async () => {
  const first = openSession(undefined, tickingClock('2027-01-01T12:00'));
  await playGame(first, BLACKJACK);
  const { name } = await first.ask('backup.create');
  for (let game = 0; game < 3; game++) await playGame(first, YAHTZEE);
  await first.ask('backup.restore', { name });
  await playGame(first, BLACKJACK);
  await first.close();
  scribbleOn(first.dataDir, 'games');

  const { session, status } = await startAndCheck(first.dataDir);
  expect(status.recovery).toMatchObject({ step: 'salvaged', games: 1, gamesLost: 1 });
  expect((await session.ask('history.page', { filter: {} })).entries.map(({ kind }) => kind)).toEqual(['blackjack']);
});

test.each([1, 2])('a damaged database of version %i is repaired and brought up to date', async (version) => {
  const [sound, dataDir] = [temporaryFolder(), temporaryFolder()];
  for (const folder of [sound, dataDir]) {
    cpSync(new URL(`../../testing/samples/database-${version}.sqlite`, import.meta.url), dataPaths(folder).database);
  }
  const { database } = dataPaths(dataDir);
  writeFileSync(database, readFileSync(database).fill(0xaa, 0, 100));
  const { session, status } = await startAndCheck(dataDir);
  expect(status.recovery?.step).toBe('repaired');
  expect(everyRow(session)).toEqual(everyRow(openSession(sound)));
  expect(readdirSync(dataPaths(dataDir).setAside)).toHaveLength(1);
});

test.each([
  ['lost its cards', 'DELETE FROM owned_cards'],
  ['has a garbled value', "UPDATE rivals SET captives = '[x'"],
])('a database that has %s gets its collection back', async (_, sql) => {
  const first = openSession();
  await playBattleWith(first, 'pip', 'prize');
  await playBattleWith(first, 'pip', 'captured');
  const { campaign } = await first.ask('collection.get');
  await first.close();
  withDatabase(first.dataDir, (db) => db.exec(sql));
  expect((await openSession(first.dataDir).ask('collection.get')).campaign).toEqual(campaign);
});

test('a long recovery is shown, refuses nothing that waits for it, and does not hold up quitting', async () => {
  const first = openSession();
  await playGame(first, BLACKJACK);
  await first.close();
  scribbleOn(first.dataDir, 'profiles');
  // A double of the thread: its recovery goes on until it is let through, or the thread is closed.
  function slowly() {
    const gate = Promise.withResolvers();
    const run = async (...job) => (await gate.promise, inlineThread.run(...job));
    const thread = () => {
      let stop = () => undefined;
      return {
        run: (...job) => new Promise((resolve, reject) => ((stop = reject), run(...job).then(resolve, reject))),
        close: async () => stop(new RefusalError('busy')),
      };
    };
    return { session: openSession(first.dataDir, { openThread: thread }), letThrough: gate.resolve };
  }

  const quitter = slowly().session;
  expect((await quitter.ask('app.status')).problem).toEqual({ code: 'recovering' });
  await quitter.backend.prepareToQuit();
  await quitter.close();

  const { session, letThrough } = slowly();
  const profiles = session.ask('profile.list');
  letThrough();
  expect(await profiles).toMatchObject([{ name: 'Player', games: 1 }]);
});

test('cards are not worked out from a backup in which a battle went another way, before a restore', async () => {
  const first = openSession(undefined, tickingClock('2027-01-01T12:00'));
  const { game } = await dealBattle(first, 'pip', hasEvent('prize'));
  const { name } = await first.ask('backup.create');
  const placed = await stepOn(first, game);
  await playOn(first, placed, () => ({ type: 'concede' }));
  await first.ask('backup.restore', { name });
  await playOn(first, game);
  const { campaign } = await first.ask('collection.get');
  await first.close();
  scribbleOn(first.dataDir, 'owned_cards');
  expect((await openSession(first.dataDir).ask('collection.get')).campaign).toEqual(campaign);
});

test('a game whose seed is garbled does not keep its profile’s export from importing', async () => {
  const session = openSession();
  for (let game = 0; game < 2; game++) await playGame(session, BLACKJACK);
  withDatabase(session.dataDir, (db) => db.exec("UPDATE games SET seed = 'x' || substr(seed, 2) WHERE id = 1"));
  expect(await session.upload(Buffer.from(await session.exported()))).toMatchObject({ value: { games: 1 } });
});

test('a recovery that finds the disk full, however often, is made once there is room', async () => {
  const first = openSession();
  await playGame(first, BLACKJACK);
  await first.close();
  scribbleOn(first.dataDir, 'owned_cards');
  let isFull = true;
  // A double of the thread, on a disk that is full.
  const run = (...job) =>
    isFull ? Promise.reject(Object.assign(new Error(), { code: 'SQLITE_FULL' })) : inlineThread.run(...job);
  const session = openSession(first.dataDir, { openThread: () => ({ ...inlineThread, run }) });
  for (let time = 0; time < 5; time++) expect(await refusalOf(session.send('storage.retry', {}))).toBe('disk-full');
  isFull = false;
  await session.ask('storage.retry');
  expect(await session.ask('profile.list')).toMatchObject([{ games: 1 }]);
});

test.each([0.3, 0.5, 0.7, 0.9])('of a file that is cut to %f of its length, every lost game is told', async (part) => {
  const first = openSession();
  for (let game = 0; game < 12; game++) {
    await playGame(first, game % 2 ? BLACKJACK : { ...BATTLE, mode: 'practice', level: 'easy' });
    if (game === 4) await first.ask('backup.create');
  }
  await first.close();
  const { database } = dataPaths(first.dataDir);
  truncateSync(database, Math.floor(statSync(database).size * part));
  const { games, gamesLost, gamesWithoutMoves, rebuilt } = (await startAndCheck(first.dataDir)).status.recovery;
  expect(games).toBeGreaterThanOrEqual(5);
  expect(games).toBeLessThan(12);
  // The shortest has lost the counter too.
  expect(rebuilt.includes('uncounted')).toBe(part === 0.3);
  if (part > 0.3) expect(games + gamesLost + gamesWithoutMoves).toBe(12);
});

test('an unseen ending comes back from the backup, and the player is not told that nothing was lost', async () => {
  const first = openSession();
  const { gameId, step } = await first.ask('game.start', YAHTZEE);
  await first.ask('game.move', { gameId, step, move: { type: 'abandon' }, untilSeen: true });
  await first.ask('backup.create');
  await first.close();
  scribbleOn(first.dataDir, 'unseen_endings');
  expect((await startAndCheck(first.dataDir)).status).toMatchObject({
    recovery: { step: 'salvaged', rebuilt: ['reminders'] },
    player: { unseenEndings: [{ gameId }] },
  });
});

test.each(['puzzles', 'moves', 'moves results'])('after the loss of %s, the export still imports', async (tables) => {
  const first = openSession();
  const sitting = await first.ask('game.start', { ...BLACKJACK, mode: 'practice', seed: 'table 301' });
  await first.ask('backup.create');
  await stepOn(first, sitting);
  await first.ask('puzzle.answer', { gameId: sitting.gameId, step: sitting.step, move: { type: 'hit' } });
  await first.ask('coach.review', { gameId: (await playGame(first, BLACKJACK)).gameId, from: 0 });
  await playBattleWith(first, 'pip', 'prize');
  await first.close();
  for (const table of tables.split(' ')) scribbleOn(first.dataDir, table);
  const { session, status } = await startAndCheck(first.dataDir);
  expect(status.recovery.step).toBe('salvaged');
  expect(await session.upload(Buffer.from(await session.exported()))).toMatchObject({ ok: true });
});

test('a report can be dismissed even if that cannot be noted', async () => {
  const first = openSession();
  await first.close();
  scribbleOn(first.dataDir, 'games_by_slot');
  const { session } = await startAndCheck(first.dataDir);
  mkdirSync(`${dataPaths(first.dataDir).notes}.part`);
  await session.ask('storage.dismissRecovery');
  expect((await session.ask('app.status')).recovery).toBeNull();
});
