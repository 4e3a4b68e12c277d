import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { dailyBattle } from '@shared/battle/campaign/daily';
import { RUN_CHARM_IDS } from '@shared/battle/effects/charms';
import { runRules } from '@shared/battle/gauntlet/rules';
import { scoreOf } from '@shared/battle/gauntlet/spoils';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { BATTLE_RULES } from '@shared/battle/rules/rules';
import { underRules } from '@shared/battle/rules/table';
import { startGame } from '@shared/core/game';
import { fingerprintOf } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { insertGame } from '../storage/games';
import { withDatabase } from '../testing/arrange';
import { playGame, playOn } from '../testing/autoplay';
import { everyRow, openSession, refusalOf, tickingClock } from '../testing/fixtures';
import { saveRun } from '../testing/runs';

const DAILY = { kind: 'gauntlet', mode: 'daily' };
const CLEARED = scriptRun({ outcomes: ALL_WINS });
const PAST_A_CHAMPION = CLEARED.findIndex(({ state }) => runRules.view(state.table, 'me').record.champions === 1) + 1;
const giveUp = (view) => ({ type: 'road' in view ? 'abandon' : 'concede' });
const pointsAfter = (steps) => scoreOf(runRules.view(steps.at(-1).state.table, 'me').record, 1);

function sessionOn(date) {
  const clock = tickingClock(`${date}T10:00:00`);
  return { turnTo: (day) => clock.set(`${day}T10:00:00`), session: openSession(undefined, { now: clock.now }) };
}

async function importOwnExport(session) {
  const { profile, faults } = unwrap(await session.upload(Buffer.from(await session.exported())));
  expect(faults).toEqual([]);
  await session.ask('profile.switch', { profileId: profile.profileId });
}

// A day's run is made of today's cards, kits, charms and difficulty, so this fails when one of them changes. Players of
// two releases then get different runs on one day, while runs already begun keep their plan. If the change is meant,
// take the new hash with `npm run unit -- services/daily -u` and say in the changelog that daily runs differ.
test('a day’s run is the one that it has been', async () => {
  const { session } = sessionOn('2027-01-06');
  await session.ask('game.start', DAILY);
  const [{ seed, setup, log }] = JSON.parse(await session.exported()).games;
  const hash = createHash('sha256').update(JSON.stringify([seed, setup, log]));
  expect(hash.digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"a746a1802f1411f1"`);
});

test('it is a Classic battle until 2027-01-03, and then a run with all charms, though the Gauntlet is closed', async () => {
  const { session, turnTo } = sessionOn('2027-01-03');
  expect(await session.ask('game.start', DAILY)).toMatchObject({ kind: 'battle', variant: 'classic' });
  turnTo('2027-01-05');
  const run = await session.ask('game.start', { ...DAILY, kind: 'battle' });
  expect(run).toMatchObject({ kind: 'gauntlet', mode: 'daily', view: { rank: 1, kit: 'ember' } });
  const { setup } = JSON.parse(await session.exported()).games.find(({ kind }) => kind === 'gauntlet');
  expect(setup.plan.charms.map(({ id }) => id)).toEqual(RUN_CHARM_IDS);
});

test('a day has one counted attempt, which can be finished later and comes before the next', async () => {
  const { session, turnTo } = sessionOn('2027-01-04');
  const game = await session.ask('game.start', DAILY);
  const before = everyRow(session);
  expect(await refusalOf(session.send('game.start', DAILY))).toBe('game-in-progress');
  turnTo('2027-01-05');
  expect(await refusalOf(session.send('game.start', DAILY))).toBe('game-in-progress');
  expect(everyRow(session)).toEqual(before);
  await playOn(session, game, giveUp);
  expect((await session.ask('stats.daily')).days).toMatchObject([{ date: '2027-01-04' }]);
  expect(await playGame(session, DAILY, giveUp)).toMatchObject({ mode: 'daily', dailyDate: '2027-01-05' });
  expect(await session.ask('game.start', DAILY)).toMatchObject({ mode: 'practice', dailyDate: '2027-01-05' });
});

test('a cleared one earns the daily achievement, and no prize, feat or record', async () => {
  const { session } = sessionOn('2027-01-04');
  const lobby = await session.ask('gauntlet.get');
  const gameId = saveRun(session.dataDir, CLEARED.slice(0, -1), 'daily', '2027-01-04');
  const ending = await session.ask('game.move', { gameId, step: CLEARED.length - 1, move: { type: 'rise' } });
  expect(ending.achievements).toContain('daily-victor');
  expect(await session.ask('gauntlet.get')).toEqual(lobby);
  expect((await session.ask('app.status')).player.daily).toMatchObject({
    outcome: 'win',
    points: pointsAfter(CLEARED),
  });
});

test('a streak goes on from battles to runs that beat a champion, finished or not, and reading it replays nothing', async () => {
  const { session, turnTo } = sessionOn('2027-01-02');
  for (const date of ['2027-01-02', '2027-01-03']) {
    turnTo(date);
    await playGame(session, DAILY, giveUp);
  }
  await playGame(session, DAILY, giveUp);
  const steps = CLEARED.slice(0, PAST_A_CHAMPION);
  const gameId = saveRun(session.dataDir, steps, 'daily', '2027-01-04');
  turnTo('2027-01-05');
  const day = { date: '2027-01-04', points: pointsAfter(steps), keepsStreak: true };
  const evolve = vi.spyOn(runRules, 'evolve');
  const record = await session.ask('stats.daily');
  expect(evolve).not.toHaveBeenCalled();
  evolve.mockRestore();
  expect(record).toMatchObject({
    days: [{ points: null }, { points: null }, { ...day, outcome: null }],
    streak: 3,
    bestPoints: day.points,
  });

  await session.ask('game.move', { gameId, step: steps.length, move: { type: 'abandon' } });
  await playGame(session, DAILY, giveUp);
  turnTo('2027-01-06');
  const later = { days: [{}, {}, { ...day, outcome: 'loss' }, { keepsStreak: false }], streak: 0, bestStreak: 3 };
  expect(await session.ask('stats.daily')).toMatchObject(later);
  await importOwnExport(session);
  expect(await session.ask('stats.daily')).toMatchObject(later);
  expect((await session.ask('stats.daily', { month: '2026-12' })).days).toEqual([]);
  expect(await refusalOf(session.send('stats.daily', { month: '2027-13' }))).toBe('malformed-request');
});

test('a battle that the second release dealt under the rules of the day is that day’s attempt', async () => {
  const { session } = sessionOn('2027-01-04');
  const { setup: classic, seed } = dailyBattle('2027-01-04');
  const setup = underRules(classic, ['reserves', 'herald']);
  const row = {
    ...{ kind: 'battle', mode: 'daily', variant: setup.variant, profileId: 1, rulesVersion: 2, seed },
    ...{ dailyDate: '2027-01-04', assisted: false, startedAt: 0, playedAt: 0, opponent: setup.rivalId },
    ...{ setup: JSON.stringify(setup), fingerprint: fingerprintOf(seed) },
  };
  const opening = JSON.stringify(startGame(BATTLE_RULES[2], setup, seed).entry);
  withDatabase(session.dataDir, (db) => insertGame(db, row, [opening]));
  await importOwnExport(session);
  expect(await refusalOf(session.send('game.start', DAILY))).toBe('game-in-progress');

  const { gameId, view } = await playOn(session, await session.ask('game.resume', { kind: 'battle', mode: 'daily' }));
  expect(view.setup.tableRules).toEqual(['reserves', 'herald']);
  expect(await session.ask('history.verify', { gameId })).toMatchObject({ genuine: true });
  expect(await session.ask('stats.daily')).toMatchObject({ days: [{ gameId }], streak: 1 });
  expect(await session.ask('game.start', DAILY)).toMatchObject({ kind: 'gauntlet', mode: 'practice' });
});
