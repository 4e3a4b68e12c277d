import { describe, expect, it } from 'vitest';
import { flatCard } from '../../../testing/staged';
import { ME } from '../model/seats';
import { clashTables } from '../model/stage';
import { kindsOf } from './roster';

const deck = [4, 4, 4, 5, 5, 6, 6].map((value, at) => flatCard(`card ${at}`, value));

function leftKinds(most: number) {
  const [left] = kindsOf([deck, deck], clashTables([deck, deck]), ME, most);
  return left.map(({ cards }) => cards.toSorted().join(''));
}

describe('kinds', () => {
  it('keep the cards of a small deck apart', () => {
    expect(leftKinds(7)).toEqual(['0', '1', '2', '3', '4', '5', '6']);
  });

  it('merge the cards that fight alike', () => {
    expect(leftKinds(3)).toEqual(['012', '34', '56']);
  });
});
