import { expect, test } from 'vitest';
import { rulesOfTheDay } from '@shared/battle/effects/table-rules';
import { addDays } from '@shared/core/dates';
import { unwrap } from '@shared/core/result';
import { playGame, playOn } from '../testing/autoplay';
import { everyRow, openSession, refusalOf, tickingClock } from '../testing/fixtures';

const DAILY = { kind: 'battle', mode: 'daily' };

function sessionOn(date) {
  const clock = tickingClock(`${date}T10:00:00`);
  return { clock, session: openSession(undefined, { now: clock.now }) };
}

test('the rules of a day never change, differ from the day before, and are never Open', () => {
  expect(['2027-01-03', '2027-01-04', '2027-01-05', '2028-02-29'].map(rulesOfTheDay)).toEqual([
    [],
    ['reserves', 'herald'],
    ['long-reach', 'elements'],
    ['reserves', 'long-reach', 'reverse'],
  ]);
  for (let day = 0; day < 30; day++) {
    const [today, tomorrow] = [day, day + 1].map((days) => rulesOfTheDay(addDays('2027-01-04', days)));
    expect(today).not.toEqual(tomorrow);
    expect(today).not.toContain('open');
  }
});

test.each([
  ['2027-01-03', 'classic', []],
  ['2027-01-04', 'table-rules', ['reserves', 'herald']],
])('on %s it is a %s battle', async (date, variant, tableRules) => {
  const game = await sessionOn(date).session.ask('game.start', DAILY);
  expect(game).toMatchObject({ mode: 'daily', variant, view: { setup: { tableRules } } });
});

test('a day has one counted attempt', async () => {
  const { session, clock } = sessionOn('2027-01-04');
  const game = await session.ask('game.start', DAILY);
  const before = everyRow(session);
  expect(await refusalOf(session.send('game.start', DAILY))).toBe('game-in-progress');
  clock.set('2027-01-05T10:00:00');
  expect(await refusalOf(session.send('game.start', DAILY))).toBe('game-in-progress');
  expect(everyRow(session)).toEqual(before);
  expect(await session.ask('game.resume', DAILY)).toMatchObject({ gameId: game.gameId });

  clock.set('2027-01-04T11:00:00');
  await playOn(session, game);
  expect(await session.ask('game.start', DAILY)).toMatchObject({ mode: 'practice', dailyDate: '2027-01-04' });
});

test('an unfinished challenge is imported with the rules of its day', async () => {
  const { session } = sessionOn('2027-01-04');
  await session.ask('game.start', DAILY);
  const { profile } = unwrap(await session.upload(Buffer.from(await session.exported())));
  await session.ask('profile.switch', { profileId: profile.profileId });
  const { view } = await session.ask('game.resume', { kind: 'battle', mode: 'daily' });
  expect(view.setup.tableRules).toEqual(['reserves', 'herald']);
});

test('the calendar holds each finished attempt, and no retry', async () => {
  const { session, clock } = sessionOn('2027-01-29');
  const days = [];
  for (const date of ['2027-01-29', '2027-01-31', '2027-02-01', '2027-02-02']) {
    clock.set(`${date}T10:00:00`);
    const { gameId, outcome } = await playGame(session, DAILY);
    days.push({ date, gameId, outcome });
  }
  await playGame(session, DAILY);
  clock.set('2027-02-03T10:00:00');
  await session.ask('game.start', DAILY);

  const won = days.filter(({ outcome }) => outcome === 'win').length;
  const figures = { firstDate: '2027-01-29', played: 4, won, streak: 3, bestStreak: 3 };
  expect(await session.ask('stats.daily')).toEqual({ days: days.slice(2), ...figures });
  expect(await session.ask('stats.daily', { month: '2027-01' })).toEqual({ days: days.slice(0, 2), ...figures });
  expect(await refusalOf(session.send('stats.daily', { month: '2027-13' }))).toBe('malformed-request');
});
