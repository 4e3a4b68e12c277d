import { expect, test } from 'vitest';
import { monthBeside, weeksOf } from './month';

test.each([
  ['2027-02', 1, 4, '2027-02-01', '2027-02-28'],
  ['2027-02', 7, 5, '2027-01-31', '2027-03-06'],
  ['2027-01', 7, 6, '2026-12-27', '2027-02-06'],
  ['2028-02', 6, 5, '2028-01-29', '2028-03-03'],
])('%s, in weeks that start on day %i, takes %i of them', (month, firstWeekday, count, first, last) => {
  const days = weeksOf(month, firstWeekday).flat();
  expect([days.length, days[0], days.at(-1)]).toEqual([7 * count, first, last]);
});

test('each month has its neighbours', () => {
  const year = Array.from({ length: 12 }, (_, at) => `2027-${String(at + 1).padStart(2, '0')}`);
  expect(year.map((month) => monthBeside(month, 1))).toEqual([...year.slice(1), '2028-01']);
  expect(year.map((month) => monthBeside(month, -1))).toEqual(['2026-12', ...year.slice(0, -1)]);
});
