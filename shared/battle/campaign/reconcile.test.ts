import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MIN_COLLECTION } from '../content/card';
import { FULL_DECK, STARTER_CARDS } from '../content/catalog';
import { FIRST_RELEASE } from '../content/first-release';
import { MAX_CAPTIVES, RIVALS } from '../content/rivals';
import { deckOf, isOpen, smallestDeckSize } from './campaign';
import { campaignOf, damageIn, NOTHING_SAVED } from './collection';
import { campaignProgress } from './progress';

const CARD_IDS = [...FULL_DECK.slice(0, 20).map(({ id }) => id), 'of-a-newer-release'];
const RIVAL_IDS = [...RIVALS.map(({ id }) => id), 'retired'];

const card = (id, more = {}) => ({ id, benched: false, captive: false, wonAt: 1, wonFrom: null, ...more });
const rival = (id, captives, more = {}) => ({ id, wins: 0, captives, opened: false, ...more });

const listOf = (item, { length }) => fc.array(item, { minLength: length, maxLength: length });

/** Whatever some release could have stored, under any cards, ladder and limits. */
const anyHoldings = fc
  .record({
    ids: fc.shuffledSubarray(CARD_IDS, { minLength: MIN_COLLECTION }),
    captors: listOf(fc.option(fc.constantFrom('pip', 'bram', 'retired'), { freq: 3 }), CARD_IDS),
    benched: listOf(fc.boolean(), CARD_IDS),
    standings: listOf(fc.record({ wins: fc.nat(2), opened: fc.boolean() }), RIVAL_IDS),
  })
  .map(({ ids, captors, benched, standings }) => {
    const captorAt = (at) => (at < MIN_COLLECTION ? null : captors[at]);
    const captivesOf = (id) => ids.filter((_, at) => captorAt(at) === id);
    return {
      ...NOTHING_SAVED,
      cards: ids.map((id, at) => card(id, captorAt(at) ? { captive: true } : { benched: benched[at] })),
      rivals: RIVAL_IDS.map((id, at) => rival(id, captivesOf(id), standings[at])),
    };
  });

describe('reconciling', () => {
  it('gives a campaign that today’s rules allow, once and for all', async () => {
    await fc.assert(
      fc.property(anyHoldings, (saved) => {
        const fitted = campaignProgress.reconcile(saved, 2);
        const campaign = campaignOf(fitted);
        expect(damageIn(fitted)).toBeNull();
        expect(campaign.owned.length).toBeGreaterThanOrEqual(MIN_COLLECTION);
        expect(deckOf(campaign).length).toBeGreaterThanOrEqual(smallestDeckSize(campaign));
        for (const { id, deck } of RIVALS) {
          const { wins, captives } = campaign.rivals[id];
          expect(captives.length).toBeLessThanOrEqual(MAX_CAPTIVES);
          expect(captives.filter((captive) => deck.includes(captive))).toEqual([]);
          expect(isOpen(campaign, id) || wins + captives.length === 0).toBe(true);
        }
        expect(campaignProgress.reconcile(fitted, 3)).toBe(fitted);
      }),
    );
  });

  it('takes away no card, no card’s history, no win and no open rung', async () => {
    await fc.assert(
      fc.property(anyHoldings, (saved) => {
        const { cards, rivals } = campaignProgress.reconcile(saved, 2);
        for (const { id, captive } of saved.cards) {
          expect(cards.find((each) => each.id === id)).toMatchObject({ wonAt: 1, ...(!captive && { captive }) });
        }
        for (const { id, wins, opened } of saved.rivals) {
          expect(rivals.find((each) => each.id === id)).toMatchObject({ wins, ...(opened && { opened }) });
        }
      }),
    );
  });

  it('sends home the oldest of too many captives', () => {
    const captives = ['pyre-wyrm', 'crag-ram', 'moss-frog', 'old-fathom'];
    const cards = [...STARTER_CARDS.map((id) => card(id)), ...captives.map((id) => card(id, { captive: true }))];
    const { owned, rivals } = campaignOf(
      campaignProgress.reconcile({ ...NOTHING_SAVED, cards, rivals: [rival('pip', captives)] }, 2),
    );
    expect(owned).toContain('pyre-wyrm');
    expect(rivals.pip.captives).toEqual(captives.slice(1));
  });
});

it.each([
  [STARTER_CARDS.slice(3), [], 'the collection has 4 cards, under 5'],
  [[...STARTER_CARDS, 'cinder-imp'], [], '"cinder-imp" is a duplicate'],
  [STARTER_CARDS, [rival('pip', ['cinder-imp'])], 'duplicate card "cinder-imp"'],
  [STARTER_CARDS, [rival('pip', ['crag-ram']), rival('marla', ['crag-ram'])], 'duplicate card "crag-ram"'],
  [STARTER_CARDS, [rival('pip', []), rival('pip', [])], '"pip" is a duplicate'],
])('damage is named for its cause: %#', (owned, rivals, cause) => {
  expect(damageIn({ cards: owned.map((id) => card(id)), rivals }).cause).toBe(cause);
});

it('keeps every released card and rival, since saves name them and the page draws them by id', () => {
  const ids = (list) => list.map(({ id }) => id);
  expect(ids(FULL_DECK)).toEqual(expect.arrayContaining(ids(FIRST_RELEASE.cards)));
  expect(ids(RIVALS)).toEqual(expect.arrayContaining(ids(FIRST_RELEASE.rivals)));
});
