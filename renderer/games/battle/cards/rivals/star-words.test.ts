import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { beats } from '@shared/battle/content/rivals';
import { describeClimb, needOf } from './star-words';

/** The further wins and ties that each sentence promises are enough. */
const PROMISES = {
  twoStars: [
    [2, 0],
    [1, 2],
  ],
  winAndMore: [
    [2, 0],
    [1, 1],
  ],
  win: [[1, 0]],
  winOrTies: [
    [1, 0],
    [0, 2],
  ],
  winOrTie: [
    [1, 0],
    [0, 1],
  ],
};

test('what is said to be needed is enough, and nothing less is', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(3), fc.nat(6), async (wins, ties) => {
      const need = needOf({ wins, ties });
      expect(need === null).toBe(beats({ wins, ties }));
      if (!need) return;
      for (const [moreWins, moreTies] of [0, 1, 2].flatMap((won) => [0, 1, 2, 3, 4].map((tied) => [won, tied]))) {
        const promised = PROMISES[need].some(([won, tied]) => moreWins >= won && moreTies >= tied);
        expect(beats({ wins: wins + moreWins, ties: ties + moreTies })).toBe(promised);
      }
    }),
  );
});

test('a rung that is open already is not the goal', async () => {
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: [] });
  await setLanguage('en');
  expect(describeClimb({ wins: 1, ties: 0 }, 'pip', 'marla').goal).toBe('To open Old Marla');
  expect(describeClimb({ wins: 1, ties: 0 }, 'pip', null).goal).toBe('To beat Pip the Jester');
});
