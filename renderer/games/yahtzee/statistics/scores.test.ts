import { expect, test } from 'vitest';
import { personalBest, scoreSpread } from './scores';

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

test.each([
  [{ 'die.me.6': 99 }, null, null],
  [{ 'score.48': 1 }, 48, { kind: 'first', best: 48 }],
  [{ 'score.9': 3, 'score.48': 1, 'score.102': 1 }, 102, { kind: 'new', best: 102, earlier: 48 }],
  [{ 'score.48': 2 }, 48, { kind: 'equalled', best: 48 }],
  [{ 'score.30': 1, 'score.48': 1 }, 30, { kind: 'standing', best: 48 }],
  [{ 'score.48': 1 }, null, { kind: 'standing', best: 48 }],
])('with the tallies %j, a total of %j gives %j', (tallies, total, best) => {
  expect(personalBest(tallies, total)).toEqual(best);
});
