import { expect, test } from 'vitest';
import { scoreSpread } from './scores';

test('scores fall into bands of ten, with no gap', () => {
  expect(scoreSpread({ 'score.49': 1, 'score.70': 2, 'score.79': 1, lostTurns: 9 })).toEqual({
    best: 79,
    average: 67,
    bands: [
      { from: 40, to: 49, games: 1 },
      { from: 50, to: 59, games: 0 },
      { from: 60, to: 69, games: 0 },
      { from: 70, to: 79, games: 3 },
    ],
  });
});

test('abandoned games alone give no scores', () => {
  expect(scoreSpread({ 'die.me.1': 3 })).toBeNull();
});
