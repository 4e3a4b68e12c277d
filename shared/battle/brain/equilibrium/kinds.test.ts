import { describe, expect, it } from 'vitest';
import { flatCard } from '../../testing/staged';
import { placementsOf, placesOf } from '../model/position';
import { bySeat, clashTables, ME } from '../model/stage';
import { kindsOf, NO_PINS, usageOf, type Pins } from './kinds';

const deck = [1, 1, 1, 5, 5, 9, 9].map((value, at) => flatCard(`card ${at}`, value));
const placements = placementsOf(placesOf(deck));
const usages = bySeat(() => usageOf(deck.length, placements, new Float64Array(placements.length).fill(1)));

function leftKinds(most: number, pins: Pins) {
  const [left] = kindsOf(clashTables([deck, deck]), usages, ME, most, pins);
  return left.map(({ cards }) => cards.toSorted().join(''));
}

describe('kinds', () => {
  it('keep the cards of a small deck apart', () => {
    expect(leftKinds(7, NO_PINS)).toEqual(['0', '1', '2', '3', '4', '5', '6']);
  });

  it('merge the cards that fight alike', () => {
    expect(leftKinds(3, NO_PINS)).toEqual(['012', '34', '56']);
  });

  it('never merge a pinned card', () => {
    expect(leftKinds(4, [[5], [], []])).toEqual(['5', '012', '34', '6']);
  });
});
