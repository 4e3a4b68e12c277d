import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random, seedFromText } from '../../core/random';
import { cardById, FULL_DECK, STARTER_CARDS } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { TABLE_RULES } from '../effects/table-rules';
import { anyLentDeck, lentDeckAgainst, sparringWith } from './lending';

const kindsOf = (deck) => deck.map((id) => `${cardById(id).tier} ${cardById(id).type}`).sort();
const random = () => new Random(seedFromText('lend'));
const decks = fc.subarray(
  FULL_DECK.map(({ id }) => id),
  { minLength: 5 },
);

test('a lent deck has the other deck’s types and tiers, no card twice, and half of their battles', () =>
  fc.assert(
    fc.property(decks, fc.subarray([...TABLE_RULES]), (theirs, rules) => {
      const lent = lentDeckAgainst(theirs, rules, random());
      expect(kindsOf([...new Set(lent)])).toEqual(kindsOf(theirs));
      expect(sparringWith(theirs, rules)(lent, 2000)).toBeCloseTo(0.5, 1);
    }),
    { numRuns: 4, examples: [[[...STARTER_CARDS], []]] },
  ));

test('when both borrow, the first deck has two cards of each tier, and the second is another', () => {
  const first = anyLentDeck(random());
  expect(first.map((id) => cardById(id).tier)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
  expect(lentDeckAgainst(first, [], random())).not.toEqual(first);
});

test('the same draw lends another deck in place of the last, unless there is only one', () => {
  const last = lentDeckAgainst(STARTER_CARDS, [], random());
  expect(lentDeckAgainst(STARTER_CARDS, [], random(), last)).not.toEqual(last);
  const all = FULL_DECK.map(({ id }) => id);
  expect(lentDeckAgainst(all, [], random(), all)).toEqual(all);
});

test('the last rival’s deck beats the starter cards, and loses to them under Reverse', () => {
  const { deck } = RIVALS.at(-1);
  expect(sparringWith(STARTER_CARDS, [])(deck, 200)).toBeGreaterThan(0.8);
  expect(sparringWith(STARTER_CARDS, ['reverse'])(deck, 200)).toBeLessThan(0.2);
});
