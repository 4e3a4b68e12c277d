import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { seedFromText } from '../../core/seed';
import { cardById, FULL_DECK, STARTER_CARDS } from '../catalog';
import { RIVALS } from '../rivals';
import { TABLE_RULES } from '../table-rules';
import { anyLentDeck, leadOver, lentDeckAgainst } from './lending';

const tiersOf = (deck) => deck.map((id) => cardById(id).tier).sort();
const IDS = FULL_DECK.map(({ id }) => id);

test('a lent deck has no card twice, and as many of each tier as the other deck', () =>
  fc.assert(
    fc.property(fc.subarray(IDS, { minLength: 5 }), fc.subarray([...TABLE_RULES]), (theirs, rules) => {
      const lent = lentDeckAgainst(theirs, rules, new Random(seedFromText('lend')));
      expect(tiersOf([...new Set(lent)])).toEqual(tiersOf(theirs));
    }),
    { numRuns: 5 },
  ));

test('when both borrow, the first deck has two cards of each tier', () => {
  expect(tiersOf(anyLentDeck(new Random(seedFromText('lend'))))).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
});

test('the last rival’s deck leads the starter cards, and trails them under Reverse', () => {
  const { deck } = RIVALS.at(-1);
  expect(leadOver(STARTER_CARDS, [])(deck)).toBeGreaterThan(0.2);
  expect(leadOver(STARTER_CARDS, ['reverse'])(deck)).toBeLessThan(-0.2);
  expect(leadOver(STARTER_CARDS, [])(STARTER_CARDS)).toBe(0);
});
