import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { prizeId } from '@shared/battle/campaign/gauntlet-progress';
import { scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { earn, payDue } from '@shared/battle/campaign/rewards';
import { RefusalError } from '@shared/core/result';
import { changeCampaign, dealBattle, hasEvent, playBattleWith, withDatabase } from '../../testing/arrange';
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
import { saveRun } from '../../testing/runs';
import { inlineThread } from '../../testing/session';
import { withConnection } from '../connection';
import { dataPaths } from '../paths';

/** Starts, and has the whole database read, as the maintenance does soon after a start. */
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
])('progress of which neither copy can be read is worked out from the games, with %s', async (_, backsUp) => {
  const first = openSession(undefined, tickingClock('2027-01-01T12:00'));
  await playBattleWith(first, 'pip', 'prize');
  if (backsUp) await first.ask('backup.create');
  await playBattleWith(first, 'pip', 'captured');
  await playBattleWith(first, 'pip', 'prize');
  const { campaign } = await first.ask('collection.get');
  await first.close();
  scribbleOn(first.dataDir, 'owned_cards', 'rivals', 'holdings', 'progress_copies');

  const { session, status } = await startAndCheck(first.dataDir);
  const rebuilt = ['battle', 'blackjack', 'totals'];
  expect(status.recovery).toMatchObject({ step: 'salvaged', games: 3, gamesLost: 0, rebuilt });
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
  await first.ask('backup.restore', { name, profile: 'all' });
  await playGame(first, BLACKJACK);
  await first.close();
  scribbleOn(first.dataDir, 'games');

  const { session, status } = await startAndCheck(first.dataDir);
  expect(status.recovery).toMatchObject({ step: 'salvaged', games: 0, gamesLost: 2, backupMadeAt: null });
  expect((await session.ask('history.page', { filter: {} })).entries).toEqual([]);
});

test('a restore is followed by a backup, from which its games come back', async () => {
  const first = openSession(undefined, { worksInBackground: true });
  await playGame(first, { ...BLACKJACK, mode: 'practice' });
  await first.ask('backup.restore', { name: (await first.ask('backup.create')).name, profile: 1 });
  await first.close();
  scribbleOn(first.dataDir, 'games');
  expect((await startAndCheck(first.dataDir)).status.recovery).toMatchObject({ games: 1, gamesLost: 0 });
});

test.each([1, 2, 3, 4])('a damaged database of version %i is repaired and brought up to date', async (version) => {
  const [sound, dataDir] = [temporaryFolder(), temporaryFolder()];
  for (const folder of [sound, dataDir]) {
    cpSync(new URL(`../../testing/samples/database-${version}.sqlite`, import.meta.url), dataPaths(folder).database);
  }
  const { database } = dataPaths(dataDir);
  writeFileSync(database, readFileSync(database).fill(0xaa, 0, 100));
  const { session, status } = await startAndCheck(dataDir);
  expect(status.recovery?.step).toBe('repaired');
  expect(JSON.parse(await session.exported())).toEqual(JSON.parse(await openSession(sound).exported()));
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

test.each([
  [4, 'best_streak INTEGER', 'best_streek INTEGER'],
  [5, '  card_won ', '  card_wan '],
  [5, '  won_at ', '  won_ar '],
  [5, 'json_valid(captives)', 'json_valid(captivez)'],
])('a database of version %i with a changed letter in %j is repaired', async (version, sound, changed) => {
  const { root, database } = dataPaths(temporaryFolder());
  cpSync(new URL(`../../testing/samples/database-${version}.sqlite`, import.meta.url), database);
  writeFileSync(database, readFileSync(database, 'latin1').replaceAll(sound, changed), 'latin1');
  const { status } = await startAndCheck(root);
  expect(status).toMatchObject({ problem: null, recovery: { step: 'repaired' } });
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
  await first.ask('backup.restore', { name, profile: 'all' });
  await playOn(first, game);
  const { campaign } = await first.ask('collection.get');
  await first.close();
  scribbleOn(first.dataDir, 'owned_cards', 'progress_copies');
  expect((await openSession(first.dataDir).ask('collection.get')).campaign).toEqual(campaign);
});

test('a game whose seed is garbled is noticed, and does not keep its profile’s export from importing', async () => {
  const session = openSession();
  for (let game = 0; game < 2; game++) await playGame(session, BLACKJACK);
  withDatabase(session.dataDir, (db) => db.exec("UPDATE games SET seed = 'x' || substr(seed, 2) WHERE id = 1"));
  expect(await refusalOf(session.send('export.profile', { profileId: 1 }))).toBe('database-damaged');
  expect((await session.ask('app.status')).recovery).toMatchObject({ games: 1, gamesWithoutMoves: 1 });
  const { value } = await session.upload(Buffer.from(await session.exported()));
  expect(value).toMatchObject({ profile: { games: 1 }, gamesLeftOut: 0 });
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
  await first.send('game.move', { gameId, step, move: { type: 'abandon' } });
  await first.ask('backup.create');
  await first.close();
  scribbleOn(first.dataDir, 'unseen_endings');
  expect((await startAndCheck(first.dataDir)).status).toMatchObject({
    recovery: { step: 'salvaged', rebuilt: ['reminders'] },
    player: { unseenEndings: [{ gameId }] },
  });
});

test.each(['puzzles', 'moves', 'moves holdings'])('after the loss of %s, the export still imports', async (tables) => {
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

function secondReleaseFolder() {
  const paths = dataPaths(temporaryFolder());
  cpSync(new URL('../../testing/samples/every-mode/database-4.sqlite', import.meta.url), paths.database);
  return paths;
}

const progressOf = async (session) => {
  const { cards, rivals, progress, bank, drills } = JSON.parse(await session.exported()).profile;
  return { cards, rivals, progress, bank, drills };
};

/** The page that ends a long row, which SQLite's own check does not read. */
function zeroLastOverflowPage(database, table) {
  const sql = "SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'overflow' ORDER BY path DESC";
  const [page] = withConnection(database, 'write', (db) => db.column(sql, table));
  writeFileSync(database, readFileSync(database).fill(0, (page - 1) * 4096, page * 4096));
}

test('a zeroed end of the casino’s bank is found at the start, costs nothing, and is mended once', async () => {
  const first = openSession();
  for (let sitting = 0; sitting < 5; sitting++) await playGame(first, { ...BLACKJACK, variant: 'casino' });
  const before = await progressOf(first);
  await first.close();
  zeroLastOverflowPage(dataPaths(first.dataDir).database, 'holdings');

  const session = openSession(first.dataDir);
  expect((await session.ask('app.status')).recovery).toMatchObject({ step: 'repaired', games: 5 });
  for (let time = 0; time < 5; time++) expect(await progressOf(session)).toEqual(before);
  expect(readdirSync(dataPaths(first.dataDir).setAside)).toHaveLength(1);
});

test.each([
  ['a card', "UPDATE owned_cards SET card_id = 'cellar-rot' WHERE card_id = 'cellar-rat'"],
  ['a star', "UPDATE rivals SET wins = wins + 1 WHERE rival_id = 'pip'"],
  ['a lesson', "UPDATE holdings SET holdings = json_remove(holdings, '$.lessons[0]')"],
  ['a prize', "UPDATE holdings SET holdings = json_remove(holdings, '$.gauntlet.prizes[0]')"],
  ['the chips', "UPDATE holdings SET holdings = json_replace(holdings, '$.bank.chips', 5)"],
  ['a tally', "UPDATE holdings SET holdings = json_replace(holdings, '$.variants.classic.tallies.battle.battles', 1)"],
])('a change of %s while the app is open is put right before anything is saved or backed up', async (_, sql) => {
  const session = openSession(secondReleaseFolder().root);
  const before = await session.exported();
  withDatabase(session.dataDir, (db) => db.exec(sql));
  expect(await refusalOf(session.send('backup.create', {}))).toBe('database-damaged');
  expect((await session.ask('app.status')).recovery.step).toBe('repaired');
  expect(JSON.parse(await session.exported())).toEqual(JSON.parse(before));
  expect(await session.ask('backup.list')).toMatchObject([{ reason: 'migration' }]);
});

test('damage that keeps coming back ends in a halt that the player can lift, and sets no profile aside', async () => {
  const session = openSession();
  await playBattleWith(session, 'pip', 'prize');
  const answers = [];
  for (let time = 0; time < 4; time++) {
    withDatabase(session.dataDir, (db) => db.exec('UPDATE rivals SET wins = wins + 1'));
    answers.push(await refusalOf(session.send('collection.get', {})));
  }
  expect(answers).toEqual([...Array(3).fill('database-damaged'), 'storage-failed']);
  await session.ask('storage.retry');
  expect((await session.ask('collection.get')).campaign.rivals.pip.wins).toBe(1);
});

test('a won battle that has lost its last moves is not won a second time', async () => {
  const first = openSession();
  const { game } = await dealBattle(first, 'pip', hasEvent('prize'));
  const { step } = await playOn(first, game, undefined, ({ view }) => view.phase === 'exchange');
  await first.close();
  withDatabase(first.dataDir, (db) => db.run('DELETE FROM moves WHERE step = ?', step - 1));
  const { session, status } = await startAndCheck(first.dataDir);
  expect(status).toMatchObject({ recovery: { gamesLost: 1 }, player: { inProgress: [] } });
  expect((await session.ask('collection.get')).campaign.rivals.pip.wins).toBe(1);
});

test.each([[['holdings']], [['holdings', 'progress_copies']], [['owned_cards', 'progress_copies']]])(
  'feats outlast the loss of %j',
  async (tables) => {
    const first = openSession();
    saveRun(first.dataDir, scriptRun({ outcomes: ['win', 'loss', 'loss', 'loss'] }));
    const { feats } = await first.ask('gauntlet.get');
    expect(feats).toHaveProperty('fallen');
    await first.close();
    scribbleOn(first.dataDir, ...tables);
    const { session } = await startAndCheck(first.dataDir);
    expect((await session.ask('gauntlet.get')).feats).toEqual(feats);
  },
);

describe('a database of the second release, which has no copies', () => {
  const held = (cards) => cards.map(({ id, captive }) => [id, captive]);

  test('gets its chips back from its games if the end of its bank is zeroed', async () => {
    const before = await progressOf(openSession(secondReleaseFolder().root));
    const { root, database } = secondReleaseFolder();
    zeroLastOverflowPage(database, 'holdings');
    const { session, status } = await startAndCheck(root);
    expect(status.recovery).toMatchObject({ gamesLost: 0, rebuilt: ['blackjack'] });
    const { bank, cards, progress } = await progressOf(session);
    expect([bank.chips, cards, progress]).toEqual([before.bank.chips, before.cards, before.progress]);
  });

  test.each(['holdings', 'rivals', 'owned_cards'])(
    'keeps each card, and pays no prize twice, without %s',
    async (table) => {
      const before = await progressOf(openSession(secondReleaseFolder().root));
      const { root } = secondReleaseFolder();
      scribbleOn(root, table);
      const { session, status } = await startAndCheck(root);
      expect(status.recovery.rebuilt).toContain('battle');
      expect(status.recovery.gamesLost).toBe(0);
      const { cards, progress } = await progressOf(session);
      expect(held(cards)).toEqual(held(before.cards));
      expect(progress.gauntlet.prizes.map(({ clearing }) => clearing)).not.toContain(1);
      // One that is not marked as paid would be paid again, with another card.
      expect(Object.keys(progress.paid)).toEqual(expect.arrayContaining(['first-battle', 'chapter/1', 'chapter/2']));
    },
  );

  test.each(['rivals', 'owned_cards'])('keeps a captive that a prize has freed, without %s', async (table) => {
    const first = openSession();
    await playBattleWith(first, 'pip', 'captured');
    changeCampaign(first.dataDir, (campaign) => {
      const [captive] = campaign.rivals.pip.captives;
      return payDue(earn(campaign, prizeId(1, captive)));
    });
    await first.ask('game.start', BATTLE);
    const before = await progressOf(first);
    await first.close();
    scribbleOn(first.dataDir, table, 'progress_copies');
    const { session, status } = await startAndCheck(first.dataDir);
    expect(status.recovery).toMatchObject({ gamesLost: 0, rebuilt: ['battle'] });
    expect(held((await progressOf(session)).cards)).toEqual(held(before.cards));
  });
});
