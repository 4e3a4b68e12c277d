import { describe, expect, it } from 'vitest';
import { STARTER_CARDS, FULL_DECK } from '@shared/battle/content/catalog';
import { CARD_VALUES, findCards, wholeAlbum, type AlbumQuery } from './query';

const nameOf = (id: string) => (id === 'pyre-wyrm' ? 'Dragón de la Pira' : '');
const find = (query: Partial<AlbumQuery>) => findCards({ ...wholeAlbum(), ...query }, STARTER_CARDS, nameOf);
const ids = (query: Partial<AlbumQuery>) => find(query).map(({ id }) => id);

describe('the album', () => {
  it.each(['dragon', '  DRAGÓN   de ', 'drago\u0301n', 'pira\tdragon', 'Pyre Wyrm', 'ｐｙｒｅ'])(
    'finds a card by %j',
    (search) => {
      expect(ids({ search })).toEqual(['pyre-wyrm']);
    },
  );

  it('takes a search as text, and a blank one as none', () => {
    expect(ids({ search: '.*' })).toEqual([]);
    expect(ids({ search: '   ' })).toHaveLength(FULL_DECK.length);
  });

  it('combines type, tier and ownership', () => {
    expect(ids({ type: 'ember', tier: 1 })).toEqual(['cinder-imp', 'wick-sprite']);
    expect(ids({ type: 'ember', tier: 1, ownership: 'missing' })).toEqual(['wick-sprite']);
    expect(ids({ ownership: 'owned' })).toEqual(STARTER_CARDS);
  });

  it('finds the cards with a talent', () => {
    expect(ids({ talent: 'inferno' })).toEqual(['pyre-wyrm']);
    expect(ids({ talent: 'growth', ownership: 'owned' })).toEqual(['bold-acorn', 'bramble-hog']);
  });

  it('sorts by each of the six values, highest first, and leaves the album’s own order alone', () => {
    const before = ids({});
    expect(CARD_VALUES).toHaveLength(6);
    CARD_VALUES.forEach((sort, index) => {
      const values = find({ sort }).map(({ attack, defend }) => [...attack, ...defend][index]);
      expect(values).toEqual(values.toSorted((a, b) => b - a));
    });
    expect(ids({})).toEqual(before);
  });
});
