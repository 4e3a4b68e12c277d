import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Category } from './model';
import { scoreDice } from './scoring';
import { anyDice, anyUsed } from './testing/games';

function score(faces: string, ...used: Category[]) {
  const { category, points } = scoreDice([...faces].map(Number), used);
  return [category, points];
}

test('(R) each category scores the sum of its matching dice, and Mess the sum of all five', () => {
  expect(score('41246')).toEqual(['pair', 8]);
  expect(score('51525')).toEqual(['three', 15]);
  expect(score('33633')).toEqual(['four', 12]);
  expect(score('66666')).toEqual(['yahtzee', 30]);
  expect(score('12346')).toEqual(['mess', 16]);
});

test('(R) the largest match is scored, without a choice', () => {
  expect(score('11116')).toEqual(['four', 4]);
  expect(score('22266')).toEqual(['three', 6]);
});

test('(R) a roll with no match, or whose category is used, is scored as Mess', () => {
  expect(score('23456')).toEqual(['mess', 20]);
  expect(score('22266', 'three')).toEqual(['mess', 18]);
  expect(score('44444', 'yahtzee')).toEqual(['mess', 20]);
});

test('(R) if Mess is used too, the turn is lost and scores 0', () => {
  expect(score('44444', 'yahtzee', 'mess')).toEqual([null, 0]);
  expect(score('12346', 'mess')).toEqual([null, 0]);
});

test('(R) a roll never drops to a smaller match', async () => {
  await fc.assert(
    fc.property(anyDice, anyUsed, (dice, used) => {
      const { category } = scoreDice(dice, used);
      expect([scoreDice(dice, []).category, 'mess', null]).toContain(category);
      expect(used).not.toContain(category);
    }),
  );
});

test('of two pairs the higher counts', () => {
  expect(scoreDice([5, 2, 2, 5, 6], [])).toEqual({ category: 'pair', points: 10, match: 'pair', counted: [0, 3] });
});

test('the order of the dice does not matter', async () => {
  await fc.assert(
    fc.property(anyDice, anyUsed, (dice, used) => {
      expect(score(dice.join(''), ...used)).toEqual(score(dice.toSorted().join(''), ...used));
    }),
  );
});
