import { expect, test } from 'vitest';
import { dailyStreaks } from './totals';

const DATES = ['2026-12-30', '2026-12-31', '2027-01-01', '2027-02-28', '2027-03-01'];

test.each([
  ['2027-03-01', 2],
  ['2027-03-02', 2],
  ['2027-03-03', 0],
  // The clock has been set back.
  ['2026-12-31', 2],
])('on %s the streak is %i', (today, streak) => {
  expect(dailyStreaks(DATES, today)).toEqual({ streak, bestStreak: 3 });
});

test('a player who has never played has no streak', () => {
  expect(dailyStreaks([], '2027-01-01')).toEqual({ streak: 0, bestStreak: 0 });
});
