import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { PuzzleEntry } from '@shared/contract/play';
import { nextPuzzle } from './next-puzzle';

const PAGE = 3;

test('the next puzzle is the next older unsolved one, going round, and never the same', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { minLength: 1, maxLength: 12 }), fc.nat(), async (states, pick) => {
      const all = states.map((solved, at): PuzzleEntry => ({
        puzzleId: 99 - at,
        gameId: 1,
        step: at,
        kind: 'battle',
        grade: 'mistake',
        solved,
        playedAt: 0,
      }));
      async function list(before = Infinity) {
        const older = all.filter(({ puzzleId }) => puzzleId < before);
        const next = older.length > PAGE ? older[PAGE - 1].puzzleId : null;
        return { puzzles: older.slice(0, PAGE), next, unsolved: states.filter((solved) => !solved).length };
      }
      const at = pick % all.length;
      const expected = [...all.slice(at + 1), ...all.slice(0, at)].find(({ solved }) => !solved) ?? null;
      expect(await nextPuzzle(list, all[at])).toBe(expected);
      expect(await nextPuzzle(list)).toBe(all.find(({ solved }) => !solved) ?? null);
    }),
  );
});
