import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verifyDraws } from '../../core/record';
import { pileOf, totalOf } from '../cards';
import { blackjackSchemas } from '../schemas';
import { after, decide, stacked, wildSitting } from '../testing/casino';
import { bankAfter, NEW_BANK, ROUNDS_CHARTED } from './bank';
import { RESHUFFLE_BELOW, SHOES } from './model';
import { casinoRules } from './rules';
import { casinoProgress, casinoSchemas } from './schemas';
import { countsOf, fullShoe } from './shoe';

const viewOf = (table) => casinoRules.view(table, 'me', false);
const ranksOf = (cards) => cards.map(([rank]) => rank).join(' ');

describe('a round', () => {
  test.each([
    ['a win', 'T 9 K 8', ['stay'], 50],
    ['a loss', 'T 9 8 K', ['stay'], -50],
    ['a push', 'T 9 9 K', ['stay'], 0],
    ['a Blackjack, at 3 to 2', 'A 9 K 8', [], 75],
    ["the dealer's Blackjack, before any double", '6 A 5 K', [], -50],
    ['two Blackjacks', 'A A K K', [], 0],
    ['a dealer who stays on soft 17', 'T A 8 6 4', ['stay'], 50],
    ['a double that wins', '6 9 5 8 T', ['double'], 100],
    ['a double that gets one small card', '6 9 5 8 2', ['double'], -100],
    ['a split that wins one and loses one', '8 T 8 8 A 9', ['split', 'stay', 'stay'], 0],
    ['a split with both hands doubled', '8 T 8 8 3 T 2 K', ['split', 'double', 'double'], 200],
    ['a king and a ten, split, whose 21 is no Blackjack', 'K 9 T 8 A A', ['split', 'stay', 'stay'], 100],
    ['split aces, whose 21 only pushes a drawn 21', 'A 6 A 5 K 2 T', ['split'], -50],
    ["a split hand's bust, which the dealer's does not undo", '8 T 8 6 7 K 9 Q', ['split', 'hit', 'stay'], 0],
  ])('pays %s', (_, ranks, moves, net) => {
    expect(viewOf(after(stacked(ranks), 50, ...moves))).toMatchObject({ phase: 'betting', net, bank: 1000 + net });
  });

  test('deals each split ace one card, and the dealer nothing once every hand is bust', () => {
    expect(after(stacked('A 9 A 8 2 A'), 10, 'split').hands.map(({ cards }) => ranksOf(cards))).toEqual(['A 2', 'A A']);
    expect(ranksOf(after(stacked('8 2 8 3 7 K 9 Q'), 10, 'split', 'hit', 'hit').dealer)).toBe('2 3');
  });

  test.each([
    ['a pair', '8 T 8 7', 1000, [], 'hit stay double split'],
    ['three cards', '2 T 2 7 2', 1000, ['hit'], 'hit stay'],
    ['a second pair', '8 T 8 7 8', 1000, ['split'], 'hit stay double'],
    ['a bank that just covers a second bet', '8 T 8 7', 100, [], 'hit stay double split'],
    ['a bank that does not', '8 T 8 7', 95, [], 'hit stay'],
    ['a split that took the last chips', '8 T 8 7 3', 145, ['split'], 'hit stay'],
  ])('offers %s its plays, and refuses the others', (_, ranks, bank, moves, offered) => {
    const table = after(stacked(ranks, bank), 50, ...moves);
    expect(viewOf(table).legalMoves.join(' ')).toBe(offered);
    const accepted = ['hit', 'stay', 'double', 'split', 'refill', 'leave', 'deal', 10].filter(
      (move) => decide(table, move).ok,
    );
    expect(accepted.join(' ')).toBe(offered);
  });
});

describe('the bank', () => {
  test.each([0, -10, 5, 15, 10.5, 210, 1e300, NaN])('refuses a bet of %d as out of range', (amount) => {
    expect(decide(stacked('2'), amount)).toEqual({ ok: false, refusal: { code: 'bet-out-of-range' } });
  });

  test('refuses a bet beyond it, and is refilled only under the least bet', () => {
    expect(decide(stacked('2', 95), 100)).toEqual({ ok: false, refusal: { code: 'bet-beyond-bank' } });
    expect(decide(stacked('2', 10), 'refill').ok).toBe(false);
    expect(after(stacked('2', 5), 'refill')).toMatchObject({ bank: 1000, tallies: { refills: 1 } });
  });

  test('counts no refill as a gain', () => {
    const table = after(stacked('T 9 8 K', 10), 10, 'stay', 'refill', 'leave');
    expect(casinoRules.outcome(table, 'me')).toBe('loss');
    expect(casinoRules.summarize(table, []).score).toEqual({ me: 0, them: 10 });
  });
});

/** From the cards alone, and not from the endings that the rules name. */
function owed({ hands, dealer }) {
  const theirs = totalOf(dealer).total;
  const dealerHasBlackjack = theirs === 21 && dealer.length === 2;
  return hands.reduce((sum, { cards, stake }) => {
    const mine = totalOf(cards).total;
    if (mine === 21 && cards.length === 2 && hands.length === 1) return dealerHasBlackjack ? 0 : 1.5 * stake;
    if (mine > 21 || dealerHasBlackjack) return sum - stake;
    return sum + stake * (theirs > 21 ? 1 : Math.sign(mine - theirs));
  }, 0);
}

const forSittings = (check) =>
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...SHOES), fc.integer({ min: 0, max: 300 }), (seed, decks, fives) => {
      const setup = { variant: 'casino', decks, bank: 5 * fives };
      check(wildSitting(seed, setup, 200), setup);
    }),
    { numRuns: 30, seed: 15 },
  );

describe('in any sitting', () => {
  test('chips are never made or lost, except by a settled bet or a counted refill', async () => {
    const seen = { refills: 0, splits: 0, doubles: 0 };
    await forSittings((steps, setup) => {
      let table = casinoRules.lay(setup);
      let bank = { ...NEW_BANK, chips: setup.bank };
      let [chips, refills] = [setup.bank, 0];
      for (const event of steps.flatMap(({ entry }) => entry.events)) {
        if (event.type === 'paid') chips += owed(table);
        if (event.type === 'refilled') {
          expect(chips).toBeLessThan(10);
          [chips, refills] = [1000, refills + 1];
        }
        table = casinoRules.evolve(table, event);
        bank = bankAfter(bank, event);
        const view = viewOf(table);
        const atStake = view.hands.reduce((sum, { stake, ending }) => sum + (ending ? 0 : stake), 0);
        expect([view.bank >= 0, view.bank + atStake, bank.chips, bank.refills]).toEqual([true, chips, chips, refills]);
      }
      for (const name of Object.keys(seen)) seen[name] += table.tallies[name];
    });
    for (const count of Object.values(seen)) expect(count).toBeGreaterThan(20);
  });

  test('the shoe is reshuffled just when it is low, and the count is of the cards that were shown', () =>
    forSittings((steps, { decks }) => {
      let shown = [];
      for (const [at, { entry, state }] of steps.entries()) {
        const reshuffles = entry.events.some(({ type }) => type === 'shoe-shuffled');
        const isLow = at === 0 || viewOf(steps[at - 1].state.table).cardsLeft < RESHUFFLE_BELOW[decks];
        expect(reshuffles).toBe(isLow && (at === 0 || entry.move.type === 'bet'));
        if (reshuffles) shown = [];
        for (const event of entry.events) {
          if (event.type === 'dealt') shown.push(event.card);
          if (event.type === 'hole-shown') shown.push(state.table.dealer[1]);
        }
        const gone = pileOf(shown);
        expect(state.table.unseen).toEqual(fullShoe(decks).map((count, kind) => count - gone[kind]));
        const hiLo = shown.filter(([rank]) => '23456'.includes(rank)).length - gone[0] - gone[9];
        expect(countsOf(state.table.unseen).runningCount).toBe(hiLo);
      }
    }));

  test('neither the hole card nor the order of the shoe reaches the view or the coach', () =>
    forSittings((steps) => {
      for (const { state } of steps.filter(({ state }) => state.table.holeDown).slice(0, 10)) {
        const { table } = state;
        const other = {
          ...table,
          order: table.order.toReversed(),
          dealer: [table.dealer[0], table.order[table.drawn]],
        };
        expect([viewOf(other), casinoRules.knowledge(other, 'me')]).toEqual([
          viewOf(table),
          casinoRules.knowledge(table, 'me'),
        ]);
      }
      const shown = steps.flatMap(({ entry }) => entry.events).map((event) => casinoRules.show(event, 'me', false));
      expect(JSON.stringify(shown)).not.toMatch(/"order"|"unseen"|"shoe"|"hole-dealt","card"/);
    }));

  test('the record fits the schemas and verifies', () =>
    forSittings((steps, setup) => {
      const log = steps.map(({ entry }) => entry);
      const events = log.flatMap((entry) => entry.events);
      expect(events.filter((event) => !casinoSchemas.event.safeParse(event).success)).toEqual([]);
      expect(verifyDraws(casinoRules, steps[0].state.seed, { setup, log }).genuine).toBe(true);
    }));
});

test("the bank's record keeps the latest rounds, and stays small enough to export", () => {
  const steps = wildSitting(1, { variant: 'casino', decks: 6, bank: 1000 }, 700);
  const bank = steps.flatMap(({ entry }) => entry.events).reduce(bankAfter, NEW_BANK);
  expect(bank.trail).toHaveLength(ROUNDS_CHARTED);
  expect(bank.trail.at(-1).number).toBe(steps.at(-1).state.table.tallies.hands);
  expect(casinoProgress.schema.parse({ bank }).bank).toEqual(bank);
  expect(JSON.stringify(bank).length).toBeLessThan(100_000);
});

test("neither table takes the other's moves or events", () => {
  expect(blackjackSchemas.move.safeParse({ type: 'double' }).success).toBe(false);
  expect(blackjackSchemas.event.safeParse({ type: 'refilled' }).success).toBe(false);
  expect(casinoSchemas.event.safeParse({ type: 'hand-begun' }).success).toBe(false);
  expect(blackjackSchemas.start.safeParse({ kind: 'blackjack', mode: 'regular', decks: 6 }).success).toBe(false);
});
