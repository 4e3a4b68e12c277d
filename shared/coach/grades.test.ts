import { expect, test } from 'vitest';
import { SHARE_SCALE } from '../core/rules';
import { accuracyOf, judge, makesPuzzle } from './grades';

const move = (at: number) => ({ type: `move ${at}` });
const weighed = (shares: number[], more = {}) => ({
  exact: true,
  scale: SHARE_SCALE,
  choices: shares.map((share, at) => ({ move: move(at), share })),
  ...more,
});
const lineups = (sound: number) => Array.from({ length: 60 }, (_, at) => (at < sound ? 0.6 : 0.4));

test.each([
  [[0.7], 'forced'],
  [[1, 1, 1], 'decided'],
  [[0, 0], 'decided'],
  [[0.964, 0.96], 'idle'],
  [[1, 0.99], 'idle'],
  [[0.015, 0], 'idle'],
  [[0.6, 0.59, 0.5], 'mattered'],
])('a choice among %j is %s', (shares, weight) => {
  expect(judge(move(0), weighed(shares))?.weight).toBe(weight);
});

test.each([
  ['an estimate', { exact: false }],
  ['a worth in chips', { scale: { unit: 'chips', span: 20 } }],
])('%s never calls a game decided', (_, more) => {
  expect(judge(move(0), weighed([0, 0], more))?.weight).toBe('idle');
});

test('a move that a master makes for balance is no error, costs no accuracy, and answers a puzzle', () => {
  const weighing = weighed([0.7, 0.5, 0.4], { balanced: [move(1)] });
  expect(judge(move(1), weighing)).toMatchObject({ grade: 'good', share: 0.5, loss: 0, forBalance: true });
  expect(judge(move(2), weighing)).toMatchObject({ grade: 'blunder', forBalance: false });
  expect(makesPuzzle(weighing)).toBe(false);
});

test('accuracy is the part of the stakes that was kept, and needs a choice', () => {
  expect(
    accuracyOf([
      { loss: 0, stake: 0.1 },
      { loss: 0.15, stake: 0.3 },
    ]),
  ).toBeCloseTo(0.625, 9);
  expect(accuracyOf([{ loss: 0.03, stake: 0.03 }])).toBe(0);
  expect(accuracyOf([])).toBeNull();
});

test.each([
  ['one answer of two', weighed([0.6, 0.4]), true],
  ['two answers of four', weighed([0.6, 0.59, 0.4, 0.4]), false],
  ['no wrong answer', weighed([0.6]), false],
  ['a few lineups', weighed(lineups(3), { blindGuess: move(30) }), true],
  ['a few lineups, the first three cards among them', weighed(lineups(3), { blindGuess: move(2) }), false],
  ['a few lineups, with others close behind', weighed([0.57, 0.56, 0.545, ...lineups(0).slice(3)]), false],
  ['every fourth lineup', weighed(lineups(15), { blindGuess: move(30) }), false],
])('whether it is a puzzle, with %s', (_, weighing, makes) => {
  expect(makesPuzzle(weighing)).toBe(makes);
});
