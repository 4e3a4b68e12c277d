import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL_CARDS, isBlackjack, totalOf } from '../cards';
import type { BlackjackTable } from '../classic/model';
import { blackjackRules as rules } from '../classic/rules';
import { bruteForce } from '../testing/brute-force';
import { after, betweenHands, cards, hand, randomOf, sitting } from '../testing/tables';
import { blackjackBrain } from './classic';

const adviceAt = (table: BlackjackTable) => blackjackBrain.advise(rules.knowledge(table, 'me'))!;
const dealtFrom = (ranks: string) => after(betweenHands(cards(ranks)), ['deal']);

function expectBruteForce(table: BlackjackTable) {
  const { hit, stay } = bruteForce(table);
  expect(adviceAt(table).insight).toMatchObject({ hit: expect.closeTo(hit, 10), stay: expect.closeTo(stay, 10) });
}

describe('the odds', () => {
  it('give the known values of 10 and 6 against a 10 on a fresh deck', () => {
    const { exact, choices, insight } = adviceAt(hand('T T 6 7'));
    expect(insight.stay).toBeCloseTo(-0.542952, 6);
    expect(insight.hit).toBeCloseTo(-0.506929, 6);
    expect(exact).toBe(true);
    expect(choices).toEqual([
      { move: { type: 'hit' }, share: (insight.hit + 1) / 2 },
      { move: { type: 'stay' }, share: (insight.stay + 1) / 2 },
    ]);
  });

  it('allow for the hole card, which cannot be an ace under a 10', () => {
    // Unseen: A, 5, 9. The ace is in the deck, beside the 5 or the 9.
    const { bust, dealer } = adviceAt(dealtFrom('T T 6 9 A 5')).insight;
    expect(bust).toBe(1 / 4);
    expect(dealer['19']).toBe(1 / 2);
    expect(dealer.bust).toBe(1 / 2);
  });

  it('agree with brute force over the real rules when few cards are left', async () => {
    const tables = fc
      .shuffledSubarray([...ALL_CARDS], { minLength: 4, maxLength: 9 })
      .map((deck) => after(betweenHands(deck), ['deal']))
      .filter(({ phase, player, dealer }) => phase === 'player' && !totalOf(player).soft && totalOf(dealer).total > 9)
      .filter(({ player }) => totalOf(player).total > 13);
    await fc.assert(fc.property(tables, expectBruteForce), { numRuns: 30 });
  });

  it.each([
    ['a soft hand', 'A 9 7 9 5 T 3'],
    ['a hand that cannot bust, with the reshuffle in reach', '5 T 6 7 8 T'],
    ['a hand that cannot bust, with the reshuffle out of reach', '2 T 3 7 2 6 T T 8 9 K 7 Q 6 J 9 Q'],
    ['an ace up', 'T A 5 8 K 6 2'],
  ])('agree with brute force for %s', (_, ranks) => expectBruteForce(dealtFrom(ranks)));

  it('know a hole card that has outlasted its deck', () => {
    const table = after(dealtFrom('5 T 6 6'), ['hit']);
    expect(table).toMatchObject({ phase: 'player', hole: 'outlasted' });
    expect(rules.knowledge(table, 'me')!.unseen).toEqual([0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
    expectBruteForce(table);
  });

  it('do not know a hole card that came from the new deck', () => {
    const table = sitting('reshuffled deal', 300)
      .map(({ state }) => state.table)
      .find((now, at, all) => now.hole === 'down' && at > 0 && now.deck.length > all[at - 1].deck.length)!;
    expect(rules.knowledge(table, 'me')).toMatchObject({
      unseen: rules.view(table, 'me', false).unseen,
      discards: Array(10).fill(0),
    });
  });

  it('say when the count overturns the fresh-deck play', () => {
    expect(adviceAt(hand('T T 6 7')).insight).toMatchObject({ freshPlay: 'hit', overturned: false });
    expect(adviceAt(dealtFrom('T T 6 6 K Q 6 J')).insight).toMatchObject({ freshPlay: 'hit', overturned: true });
  });

  it('have nothing to say between hands', () => {
    expect(adviceAt(hand('A 9 K 2'))).toBeNull();
  });

  it('give the same hint and view when the hidden cards change', async () => {
    const tables = sitting('peek', 120)
      .map(({ state }) => state.table)
      .filter(({ phase }) => phase === 'player');
    await fc.assert(
      fc.property(fc.constantFrom(...tables), fc.integer(), (table, seed) => {
        const [up, hole] = table.dealer;
        const random = randomOf(seed);
        const [otherHole, ...deck] =
          table.hole === 'outlasted' ? [hole, ...random.shuffled(table.deck)] : random.shuffled([hole, ...table.deck]);
        fc.pre(!isBlackjack([up, otherHole]));
        const other = { ...table, dealer: [up, otherHole], deck };
        expect(adviceAt(other)).toEqual(adviceAt(table));
        expect(rules.view(other, 'me', false)).toEqual(rules.view(table, 'me', false));
        expect(Object.values(adviceAt(table).insight.dealer).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
      }),
    );
  });
});
