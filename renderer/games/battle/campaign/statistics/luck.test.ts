import { expect, test } from 'vitest';
import { coinLuck, equalValuesLuck } from './luck';

test.each([
  [0, 0, 'few'],
  [59, 41, 'ordinary'],
  [39, 61, 'unusual'],
  [68, 32, 'rare'],
])('%i coin flips to %i is %s', (me, them, verdict) => {
  expect(coinLuck({ 'coin.me': me, 'coin.them': them }).verdict).toBe(verdict);
});

test('equal values are set beside 15 in 36, not one in two', () => {
  const check = (won: number) =>
    equalValuesLuck({ 'equal.me.attacks': 720, 'equal.me.won': won, 'equal.them.attacks': 36, 'equal.them.won': 15 });
  expect(check(300)).toMatchObject({ trials: 756, expected: [300, 15], verdict: 'ordinary' });
  expect(check(360).verdict).toBe('rare');
});
