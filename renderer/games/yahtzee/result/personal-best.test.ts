import { expect, test } from 'vitest';
import { personalBest } from './personal-best';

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
