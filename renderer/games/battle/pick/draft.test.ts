import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANES } from '@shared/battle/card';
import { EMPTY_DRAFT, laneOf, lineupOf, moved } from './draft';

test('a card from the hand sends the one that it replaces back there', () => {
  expect(moved(['a', 'b', null], 'c', 'left')).toEqual(['c', 'b', null]);
});

test('two placed cards change lanes', () => {
  expect(moved(['a', 'b', 'c'], 'a', 'right')).toEqual(['c', 'b', 'a']);
});

test('only three placed cards are a lineup', () => {
  expect(lineupOf(['a', 'b', 'c'])).toEqual(['a', 'b', 'c']);
  expect(lineupOf(moved(['a', 'b', 'c'], 'b', null))).toBeNull();
});

test('a card ends where it was put, and none is ever in two lanes', () => {
  const step = fc.tuple(fc.constantFrom(...'abcde'), fc.constantFrom(...LANES, null));
  fc.assert(
    fc.property(fc.array(step, { minLength: 1 }), (steps) => {
      let draft = EMPTY_DRAFT;
      for (const [id, lane] of steps) {
        draft = moved(draft, id, lane);
        expect(laneOf(draft, id)).toBe(lane);
        expect(draft.filter(Boolean)).toEqual([...new Set(draft.filter(Boolean))]);
      }
    }),
  );
});
