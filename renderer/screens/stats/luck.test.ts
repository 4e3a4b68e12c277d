import { expect, test } from 'vitest';
import { coinLuck, diceLuck, equalValuesLuck } from '@renderer/pieces/figures/luck';
import { Random } from '@shared/core/random';
import type { Tallies } from '@shared/core/rules';
import { seedFromText } from '@shared/core/seed';

const tallies = (battle: Tallies, yahtzee: Tallies = {}) => ({ battle, yahtzee, blackjack: {} });
const dice = (counts: number[]) => Object.fromEntries(counts.map((count, at) => [`die.me.${at + 1}`, count]));

test("a side's dice are summed over both games", () => {
  expect(diceLuck(tallies({ 'die.me.6': 2, 'die.them.6': 9 }, { 'die.me.6': 3, 'die.me.1': 1 }), 'me')).toEqual({
    trials: 6,
    seen: [1, 0, 0, 0, 0, 5],
    expected: [1, 1, 1, 1, 1, 1],
    verdict: 'few',
  });
});

test('fair dice look unusual about one time in twenty, and loaded dice very unusual', () => {
  const random = new Random(seedFromText('luck'));
  const verdicts = Array.from({ length: 1000 }, () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let roll = 0; roll < 120; roll++) counts[random.below(6)]++;
    return diceLuck(tallies(dice(counts)), 'me').verdict;
  });
  const flagged = verdicts.filter((verdict) => verdict !== 'ordinary').length;
  expect(flagged).toBeGreaterThan(30);
  expect(flagged).toBeLessThan(70);
  expect(diceLuck(tallies(dice([100, 100, 100, 100, 100, 160])), 'me').verdict).toBe('rare');
});

test.each([
  [0, 0, 'few'],
  [59, 41, 'ordinary'],
  [39, 61, 'unusual'],
  [68, 32, 'rare'],
])('%i coin flips to %i is %s', (me, them, verdict) => {
  expect(coinLuck(tallies({ 'coin.me': me, 'coin.them': them })).verdict).toBe(verdict);
});

test('equal values are set beside 15 in 36, not one in two', () => {
  const check = (won: number) =>
    equalValuesLuck(
      tallies({ 'equal.me.attacks': 720, 'equal.me.won': won, 'equal.them.attacks': 36, 'equal.them.won': 15 }),
    );
  expect(check(300)).toMatchObject({ trials: 756, expected: [300, 15], verdict: 'ordinary' });
  expect(check(360).verdict).toBe('rare');
});
