import { expect, test } from 'vitest';
import type { Grade, Review, ReviewedMove, ReviewedRound } from '@shared/contract/play';
import { markOf, splitOf } from './findings';
import { useReviewCursor } from './use-review-cursor';

const move = (step: number, grade: Grade, loss = 0) =>
  ({ step, grade, bestShare: 0.5, playedShare: 0.5 - loss }) as ReviewedMove;
const round = (...moves: ReviewedMove[]): ReviewedRound => ({
  moves,
  outcome: 'win',
  worth: 1,
  start: 0.5,
  skill: 0,
  luck: 0.5,
});

const review = {
  from: 50,
  rounds: [
    round(move(1, 'best'), move(2, 'inaccuracy', 0.03)),
    round(),
    round(move(5, 'blunder', 0.3), move(6, 'good', 0.01)),
  ],
} as unknown as Review;

test('the printed parts of the split add up to the result', () => {
  const split = splitOf([{ moves: [], outcome: 'win', worth: 1, start: 0.404, skill: -0.106, luck: 0.702 }]);
  expect(split).toEqual({ start: 40, skill: -11, luck: 71, result: 100 });
  expect(splitOf([round(), { ...round(), outcome: 'tie', worth: 0.5, luck: 0 }])).toEqual({
    start: 50,
    skill: 0,
    luck: 25,
    result: 75,
  });
});

test('a start that was nearly sure is not printed as sure', () => {
  expect(splitOf([{ ...round(), start: 0.998 }])).toEqual({ start: 99, skill: 0, luck: 1, result: 100 });
  expect(splitOf([{ ...round(), start: 0.002 }]).start).toBe(1);
});

test('a review opens at its worst error, unless a move is asked for', () => {
  const { move: chosen, index, nearby } = useReviewCursor(() => review, {});
  expect([chosen.value?.step, index.value, nearby.value]).toEqual([5, 52, { previous: 2, next: 6, error: 2 }]);
  expect(useReviewCursor(() => review, { step: 1 }).move.value?.step).toBe(1);
});

test.each([
  [{ round: 50 }, 50, 2],
  [{ round: 51 }, 51, undefined],
  [{ round: 50, step: 1 }, 50, 1],
  [{ round: 7 }, 52, 5],
])('asked for %j, a review opens at round %i', (wanted, at, step) => {
  const { move: chosen, index } = useReviewCursor(() => review, wanted);
  expect([index.value, chosen.value?.step]).toEqual([at, step]);
});

test('the steppers lead on from a hand that held no choice', () => {
  const { move: chosen, nearby, chooseRound } = useReviewCursor(() => review, {});
  chooseRound(51);
  expect([chosen.value, nearby.value]).toEqual([undefined, { previous: 2, next: 5, error: 5 }]);
});

test.each([
  ['mattered', 0.5, 'best'],
  ['forced', 0.5, 'forced'],
  ['idle', 0.5, 'idle'],
  ['idle', 0.964, 'idle'],
  ['idle', -5, 'idle'],
  ['decided', 1, 'decided'],
])('a best move that is %s, at a share of %d, is marked %s', (weight, share, mark) => {
  expect(markOf({ ...move(1, 'best'), weight, bestShare: share, playedShare: share })).toBe(mark);
});
