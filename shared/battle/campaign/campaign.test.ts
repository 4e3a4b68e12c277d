import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random, seedFromText } from '../../core/random';
import { refuse, unwrap } from '../../core/result';
import { cardById, FULL_DECK, STARTER_CARDS } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { exchangeOfRules2 } from '../rules/exchange';
import type { BattleEvent } from '../rules/model';
import { lay } from '../rules/table';
import { campaignAfter, playAtRandom } from '../testing/random-play';
import { afterEvent, deckOf, endingsOf, holdersOf, isOpen, newCampaign, withDeck, type Campaign } from './campaign';
import { reconcile } from './rewards';
import { practiceSetup, stakesSetup } from './setups';

const ALL = FULL_DECK.map(({ id }) => id);
const TWELVE = [...STARTER_CARDS, 'wick-sprite', 'gloam-bat', 'moss-frog', 'pyre-wyrm', 'crag-ram'];
const WIN: BattleEvent = { type: 'ended', outcome: 'win', conceded: false };
const campaignWith = (change: Partial<Campaign>): Campaign => ({ ...newCampaign(), ...change });
const apply = (campaign: Campaign, rivalId: string, ...events: BattleEvent[]) =>
  events.reduce((before, event) => afterEvent(before, stakesSetup(campaign, rivalId), event), campaign);
const captured = (card: string, sentHome: string | null = null): BattleEvent => ({ type: 'captured', card, sentHome });

/** Every campaign on the way, after each move, with the deck changed at random between battles. */
function wander(seedText: string, battles: number, concedeChance: number): Campaign[] {
  const random = new Random(seedFromText(seedText));
  const seen = [newCampaign()];
  for (let battle = 0; battle < battles; battle++) {
    let campaign = seen[seen.length - 1];
    campaign = unwrap(withDeck(campaign, random.shuffled(campaign.owned).slice(0, 10 + random.below(3))));
    const setup = stakesSetup(campaign, random.pick(RIVALS.filter(({ id }) => isOpen(campaign, id))).id);
    for (const entry of playAtRandom(setup, `${seedText}/${battle}`, concedeChance).log) {
      campaign = campaignAfter(campaign, setup, entry);
      if (campaign !== seen[seen.length - 1]) seen.push(campaign);
    }
    // Between battles nothing is due or out of place.
    expect({ ...reconcile(campaign), opened: [] }).toEqual(campaign);
  }
  return seen;
}

describe('the collection over random play', () => {
  it('(R) the deck starts small, grows and shrinks, never has under five cards, and holds at most one of each', async () => {
    const sizes = new Set<number>();
    await fc.assert(
      fc.property(fc.string(), fc.constantFrom(0, 0.1), (seed, concedeChance) => {
        const broken = wander(seed, 60, concedeChance).filter((campaign) => {
          sizes.add(deckOf(campaign).length);
          return deckOf(campaign).length < 5 || new Set(campaign.owned).size !== campaign.owned.length;
        });
        expect(broken).toEqual([]);
      }),
      { numRuns: 20 },
    );
    expect(deckOf(newCampaign())).toHaveLength(7);
    expect(Math.min(...sizes)).toBe(5);
    expect(Math.max(...sizes)).toBeGreaterThan(10);
  });

  it('keeps every card owned or winnable: from any point, winning on reaches both endings', async () => {
    await fc.assert(
      fc.property(fc.string(), fc.integer({ min: 0, max: 60 }), (seed, battles) => {
        let campaign = wander(seed, battles, 0.05).at(-1) as Campaign;
        for (const { id } of RIVALS) {
          const lacksOne = () =>
            ALL.some(
              (card) =>
                !campaign.owned.includes(card) && holdersOf(campaign, card).some(({ rivalId }) => rivalId === id),
            );
          expect(isOpen(campaign, id)).toBe(true);
          for (let wins = 0; wins < 2 || lacksOne(); wins++) {
            expect(wins).toBeLessThan(9);
            campaign = endAgainst(campaign, id);
          }
        }
        expect(endingsOf(campaign)).toEqual(['ladder', 'full-set']);
      }),
      { numRuns: 10 },
    );
  });
});

/** The real exchange after a battle in which the rival drew its first five cards. */
function endAgainst(campaign: Campaign, rivalId: string, outcome = 'win'): Campaign {
  const setup = stakesSetup(campaign, rivalId);
  const table = { ...lay(setup), hands: { me: [], them: setup.theirDeck.slice(0, 5).map(cardById) } };
  const events = exchangeOfRules2.afterResult(table, setup.stakes, outcome);
  const prizes = events.flatMap(({ type, cards }) =>
    type === 'offered'
      ? [{ type: 'prize', card: cards[0] }, ...exchangeOfRules2.afterPrize(table, setup.stakes, cards[0])]
      : [],
  );
  return apply(campaign, rivalId, { ...WIN, outcome }, ...events, ...prizes);
}

describe('the deck', () => {
  it('benches cards only while ten are left, or none from a smaller collection', () => {
    const campaign = campaignWith({ owned: TWELVE });
    expect(unwrap(withDeck(campaign, TWELVE.slice(2))).benched).toEqual(TWELVE.slice(0, 2));
    expect(withDeck(campaign, TWELVE.slice(3))).toEqual(refuse('deck-too-small', { count: 10 }));
    expect(withDeck(campaign, [...TWELVE.slice(3), TWELVE[3]])).toEqual(refuse('deck-too-small', { count: 10 }));
    expect(withDeck(newCampaign(), STARTER_CARDS.slice(1))).toEqual(refuse('deck-too-small', { count: 7 }));
    expect(withDeck(campaign, [...TWELVE, 'old-fathom'])).toEqual(refuse('card-not-owned', { card: 'old-fathom' }));
  });

  it('fields a new card at once', () => {
    const campaign = apply(campaignWith({ owned: TWELVE, benched: ['bold-acorn'] }), 'pip', {
      type: 'prize',
      card: 'russet-fox',
    });
    expect(deckOf(campaign)).toContain('russet-fox');
    expect(campaign.benched).toEqual(['bold-acorn']);
  });

  it('brings back the strongest benched card when a loss leaves it short', () => {
    const campaign = campaignWith({ owned: TWELVE, benched: ['bold-acorn', 'crag-ram'] });
    expect(apply(campaign, 'pip', captured('pyre-wyrm')).benched).toEqual(['bold-acorn']);
  });
});

describe('rivals', () => {
  it('opens the next after two wins, and keeps it open', () => {
    const once = apply(newCampaign(), 'pip', WIN, { ...WIN, outcome: 'tie' });
    const twice = apply(once, 'pip', WIN, { ...WIN, outcome: 'loss' });
    expect(['pip', 'marla'].map((id) => isOpen(once, id))).toEqual([true, false]);
    expect(['marla', 'bram', 'nobody'].map((id) => isOpen(twice, id))).toEqual([true, false, false]);
    expect(endingsOf(twice)).toEqual([]);
  });

  it('opens the next after a win and two ties, and gives the gift once, with the second win', () => {
    const beaten = ['tie', 'win', 'tie'].reduce((now, outcome) => endAgainst(now, 'pip', outcome), newCampaign());
    expect(beaten.rivals.pip).toMatchObject({ wins: 1, ties: 2 });
    expect(isOpen(beaten, 'marla')).toBe(true);
    expect(beaten.paid).toEqual({});
    const twice = endAgainst(beaten, 'pip');
    const thrice = endAgainst(twice, 'pip');
    expect([beaten, twice, thrice].map(({ owned }) => owned.length)).toEqual([8, 10, 11]);
    expect(twice.owned).toContain(twice.paid['gift/pip']);
  });

  it('changes nothing in practice', () => {
    const campaign = newCampaign();
    expect(afterEvent(campaign, practiceSetup(campaign, 'pip', 'easy'), WIN)).toBe(campaign);
  });

  it('plays a captive only if it is stronger than the rival’s weakest card', () => {
    const campaign = apply(campaignWith({ owned: TWELVE }), 'isaude', captured('pyre-wyrm'), captured('wick-sprite'));
    expect(stakesSetup(campaign, 'isaude').theirDeck).toEqual([...RIVALS[9].deck, 'pyre-wyrm']);
    expect(stakesSetup(campaign, 'isaude').stakes?.captives).toEqual(['pyre-wyrm', 'wick-sprite']);
  });

  it('frees a captive that is won from another rival', () => {
    const robbed = apply(newCampaign(), 'pip', captured('shingle-crab'));
    expect(holdersOf(robbed, 'shingle-crab')).toEqual([
      { rivalId: 'pip', captive: true },
      { rivalId: 'marla', captive: false },
      { rivalId: 'sorrel', captive: false },
    ]);
    expect(apply(robbed, 'marla', { type: 'prize', card: 'shingle-crab' }).rivals.pip.captives).toEqual([]);
  });

  it('returns the captive that a fourth displaces to the deck', () => {
    const three = apply(
      campaignWith({ owned: TWELVE }),
      'pip',
      captured('pyre-wyrm'),
      captured('moss-frog'),
      captured('crag-ram'),
    );
    const four = apply(three, 'pip', captured('cinder-imp', 'pyre-wyrm'));
    expect(four.rivals.pip.captives).toEqual(['moss-frog', 'crag-ram', 'cinder-imp']);
    expect(deckOf(four)).toContain('pyre-wyrm');
  });
});
