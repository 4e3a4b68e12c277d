import { expect, test, vi } from 'vitest';
import { formatCount, parseCount } from './words';

vi.stubGlobal('navigator', { languages: [] });

test.each([
  ['3', 3],
  [' + 3 ', 3],
  ['-12', -12],
  ['−2', -2],
  ['–2', -2],
  ['－３', -3],
  ['-٤', -4],
  ['-0', 0],
])('“%s” is the count %d', (typed, count) => {
  expect(parseCount(typed)).toBe(count);
});

test.each(['', '-', '2.5', '2-', 'two', '1e3', '--1'])('“%s” is no count', (typed) => {
  expect(parseCount(typed)).toBeNull();
});

test('a count has its sign, unless it rounds to nothing', () => {
  expect([formatCount(2), formatCount(-1.26, 1), formatCount(-0.04, 1)]).toEqual(['+2', '−1.3', '0']);
});
