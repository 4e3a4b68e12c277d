import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byStrength } from '../content/card';
import { cardById, FULL_DECK, STARTER_CARDS } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { clashShare, laneOdds } from '../rules/fit';
import { flatCard } from '../testing/staged';
import { newCampaign, withDeck } from './campaign';
import { suggestDeck } from './suggest';

const ALL = FULL_DECK.map(({ id }) => id);

function subsets<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
}

/** The mean worth of the best lineup, by listing every hand and every lineup. */
function plainWorth(deck: readonly string[], opponents: readonly string[]): number {
  const worths = deck.map((id) => laneOdds(cardById(id), opponents.map(cardById)).map(clashShare));
  const best = subsets(worths, 5).map((hand) =>
    Math.max(
      ...hand.flatMap((a) =>
        hand.flatMap((b) => hand.map((c) => (a === b || b === c || a === c ? 0 : a[0] + b[1] + c[2]))),
      ),
    ),
  );
  return best.reduce((sum, worth) => sum + worth) / best.length;
}

describe('lane odds', () => {
  it('count only the values that a lane can use, with equal values to the defender’s advantage', () => {
    const odds = laneOdds({ id: 'a', attack: [9, 1, 1], defend: [9, 5, 1] }, [flatCard('b', 5)]);
    expect(odds.map(({ attack }) => attack)).toEqual([0, 1 / 3, 1 / 2]);
    expect(odds[0].defend).toBeCloseTo(21 / 36 / 2);
    expect(odds[2].defend).toBeCloseTo((1 + 21 / 36) / 2);
  });
});

describe('the suggested deck', () => {
  it('is the smallest that the deck rule allows', async () => {
    expect(suggestDeck(newCampaign(), 'pip').sort()).toEqual([...STARTER_CARDS].sort());
    await fc.assert(
      fc.property(fc.shuffledSubarray(ALL, { minLength: 5 }), fc.constantFrom(...RIVALS), (owned, rival) => {
        const campaign = { ...newCampaign(), owned };
        const deck = suggestDeck(campaign, rival.id);
        expect(deck).toHaveLength(Math.min(10, owned.length));
        expect(withDeck(campaign, deck).ok).toBe(true);
      }),
      { numRuns: 20 },
    );
  });

  it('depends on the rival, and does better than the ten strongest cards', () => {
    const campaign = { ...newCampaign(), owned: ALL };
    const strongest = [...FULL_DECK]
      .sort(byStrength)
      .slice(0, 10)
      .map(({ id }) => id);
    expect(new Set(RIVALS.map(({ id }) => String(suggestDeck(campaign, id)))).size).toBeGreaterThan(3);
    const { id, deck } = RIVALS[5];
    expect(plainWorth(suggestDeck(campaign, id), deck)).toBeGreaterThan(plainWorth(strongest, deck));
  });

  it('is the best of all decks from eleven cards, by brute force', async () => {
    await fc.assert(
      fc.property(
        fc.shuffledSubarray(ALL, { minLength: 11, maxLength: 11 }),
        fc.constantFrom(...RIVALS),
        (owned, rival) => {
          const best = Math.max(...subsets(owned, 10).map((deck) => plainWorth(deck, rival.deck)));
          expect(plainWorth(suggestDeck({ ...newCampaign(), owned }, rival.id), rival.deck)).toBeCloseTo(best, 8);
        },
      ),
      { numRuns: 4 },
    );
  });
});
