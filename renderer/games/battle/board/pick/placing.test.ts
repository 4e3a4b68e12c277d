import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANES } from '@shared/battle/content/card';
import { laneOf, lineupOf, moved, nextLaneOf, NOTHING_PLACED, placingFrom } from './placing';

test('a card from the hand sends the one that it replaces back there', () => {
  expect(moved(['a', 'b', null], 'c', 'left')).toEqual(['c', 'b', null]);
});

test('a kept lineup comes back only if this hand can make it', () => {
  const hand = ['a', 'b', 'c'].map((id) => ({ id }));
  expect(placingFrom(['c', null, 'a'], hand)).toEqual(['c', null, 'a']);
  for (const kept of [null, ['a'], ['a', 'a', null], ['a', 'z', null], [0, 1, 2]]) {
    expect(placingFrom(kept, hand)).toBeNull();
  }
});

test('two placed cards change lanes', () => {
  expect(moved(['a', 'b', 'c'], 'a', 'right')).toEqual(['c', 'b', 'a']);
});

test('the next lane is the first empty one, unless another empty one is wanted', () => {
  expect(nextLaneOf([null, 'b', null], null)).toBe('left');
  expect(nextLaneOf([null, 'b', null], 'right')).toBe('right');
  expect(nextLaneOf(['a', 'b', null], 'center')).toBe('right');
  expect(nextLaneOf(['a', 'b', 'c'], 'left')).toBeNull();
});

test('only three placed cards are a lineup', () => {
  expect(lineupOf(['a', 'b', 'c'])).toEqual(['a', 'b', 'c']);
  expect(lineupOf(moved(['a', 'b', 'c'], 'b', null))).toBeNull();
});

test('a card ends where it was put, and none is ever in two lanes', async () => {
  const step = fc.tuple(fc.constantFrom(...'abcde'), fc.constantFrom(...LANES, null));
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1 }), (steps) => {
      let placing = NOTHING_PLACED;
      for (const [id, lane] of steps) {
        placing = moved(placing, id, lane);
        expect(laneOf(placing, id)).toBe(lane);
        expect(placing.filter(Boolean)).toEqual([...new Set(placing.filter(Boolean))]);
      }
    }),
  );
});
