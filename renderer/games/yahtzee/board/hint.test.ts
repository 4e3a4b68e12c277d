import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { formatPercent, i18n } from '@renderer/i18n';
import { Random, seedFromText } from '@shared/core/random';
import { LEVELS } from '@shared/core/terms';
import en from '@shared/locales/en/yahtzee.json';
import { yahtzeeBrain as brain } from '@shared/yahtzee/brain';
import { gamePointsGoal } from '@shared/yahtzee/brain/goals';
import { handfulOf } from '@shared/yahtzee/brain/lattice';
import { keepValues, usedSetOf } from '@shared/yahtzee/brain/turn';
import { yahtzeeRules as rules } from '@shared/yahtzee/rules';
import { scoreDice } from '@shared/yahtzee/scoring';
import { rollsOf } from '@shared/yahtzee/testing/brute-force';
import { newTable, playOut } from '@shared/yahtzee/testing/games';
import { describeAdvice } from './words';

// Each sentence is read as a player would read it, and held to the dice.

beforeAll(() => i18n.global.setLocaleMessage('en', en));

const NAMES = en.yahtzee.categories;
const keptBy = ({ places }, dice) => dice.filter((_, place) => !places.includes(place)).sort();

/** The faces that a move's words keep. */
function keptIn(words: string, { dice, used }) {
  const faces = words.match(/\d/g)?.map(Number) ?? [];
  expect(words).toMatch(faces.length === 5 ? /^(Score|Lose the turn)/ : /^(Keep|Roll all five again)/);
  if (faces.length === 5) expect(words.startsWith('Lose')).toBe(scoreDice(dice, used).category === null);
  return faces;
}

const handfuls = [0, 1, 2, 3, 4, 5].map((count) =>
  Object.values(Object.groupBy(rollsOf(count), (roll) => roll.toSorted().join(''))).map(
    (alike) => [alike[0], alike.length / 6 ** count] as const,
  ),
);

/** Rolls the turn out, making any second choice as the coach would. */
function rollOut(kept, position, chance = 1, ends = { points: 0, chances: {} }) {
  for (const [faces, part] of handfuls[5 - kept.length]) {
    const dice = [...kept, ...faces];
    if (position.rerolls === 2) {
      const next = { ...position, dice, rerolls: 1 };
      rollOut(keptBy(brain.chooseMove(next, 'master', new Random(seedFromText(''))), dice), next, chance * part, ends);
      continue;
    }
    const { category, points } = scoreDice(dice, position.used);
    const name = NAMES[category ?? 'lost'];
    ends.chances[name] = (ends.chances[name] ?? 0) + chance * part;
    ends.points += chance * part * points;
  }
  return ends;
}

function expectTrueHint(table) {
  const position = rules.knowledge(table, 'me');
  const { dice, used, rerolls, turnsLeft } = position;
  const advice = brain.advise(position)!;
  const hint = describeAdvice(advice, rules.view(table, 'me', false));
  const shares = advice.choices.map(({ share }) => share);
  const shareOf = (kept) => advice.choices.find(({ move }) => keptBy(move, dice).join() === kept.join())!.share;
  const points = keepValues(usedSetOf(used), rerolls, gamePointsGoal(turnsLeft / 2));
  const pointsOf = (kept) => points[handfulOf(kept)];

  const decided =
    /^Against best play no choice changes your chance of winning: (\S+)\. For the most points: (.+)\.$/.exec(hint);
  if (decided) {
    expect([...new Set(shares)].map((share) => formatPercent(share, 1))).toEqual([decided[1]]);
    const most = Math.max(...advice.choices.map(({ move }) => pointsOf(keptBy(move, dice))));
    return expect(pointsOf(keptIn(decided[2], position))).toBeCloseTo(most, 9);
  }

  const parts =
    /^([^:]+): (.+)\. Chance of winning against best play \(a tie is half\): (\S+), or (\S+) with “(.+)”\.( The latter makes more points over the game\.)?$/.exec(
      hint,
    );
  expect(parts, hint).not.toBeNull();
  const [, move, outcome, share, otherShare, otherMove, richer] = parts!;
  const [kept, other] = [keptIn(move, position), keptIn(otherMove, position)];
  expect(other).not.toEqual(kept);
  expect(shareOf(kept)).toBe(Math.max(...shares));
  expect([share, otherShare]).toEqual([kept, other].map((each) => formatPercent(shareOf(each), 1)));
  if (richer) expect(pointsOf(other)).toBeGreaterThan(pointsOf(kept));

  if (kept.length === 5) {
    const { category, points } = scoreDice(dice, used);
    return expect(outcome).toBe(category ? `${NAMES[category]}, ${points} points` : '0 points');
  }
  // With more dice and two rolls there are too many second choices to make for every position.
  if (rerolls === 2 && kept.length < 3 && dice[0] + dice[1] > 2) return;
  const ends = rollOut(kept, position);
  const named = [...outcome.matchAll(/([A-Z][A-Za-z ]+) [<>]?(\d+)%/g)];
  for (const [, name, percent] of named) expect(Math.abs(100 * ends.chances[name] - Number(percent))).toBeLessThan(1);
  expect(ends.chances[named[0][1]]).toBeCloseTo(Math.max(...Object.values(ends.chances)), 9);
  const average = Number(/; (\S+) points on average$/.exec(outcome)![1]);
  expect(Math.abs(average - ends.points), hint).toBeLessThan(0.0501);
}

test('every fact of a hint holds, in games at every level', async () => {
  let count = 0;
  const level = fc.constantFrom(...LEVELS);
  await fc.assert(
    fc.property(fc.nat(), level, level, (seed, me, them) => {
      let table = newTable();
      for (const event of playOut(String(seed), { me, them }).events) {
        table = rules.evolve(table, event);
        if (event.type !== 'rolled' || event.side !== 'me' || table.rerolls === 0) continue;
        expectTrueHint(table);
        count++;
      }
    }),
    { numRuns: 260 },
  );
  expect(count).toBeGreaterThan(2000);
});
