import { expect, test } from 'vitest';
import { Random, seedFromText } from '@shared/core/random';
import { addTallies, type Tallies } from '@shared/core/rules';
import { diceLuck } from './luck';

const tallies = (...games: Tallies[]) => games.reduce(addTallies, {});
const dice = (counts: number[]) => Object.fromEntries(counts.map((count, at) => [`die.me.${at + 1}`, count]));

test("a side's dice are summed over all games", () => {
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
