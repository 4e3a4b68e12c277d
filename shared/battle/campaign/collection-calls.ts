import { z } from 'zod';
import type { Account, Calls } from '../../core/definition';
import { ok, refuse, type Result } from '../../core/result';
import { FULL_DECK } from '../content/catalog';
import { isRivalId } from '../content/rivals';
import { rulesAgainst } from '../effects/table-rules';
import type { BattleGame } from '../rules/rules';
import { withDeck } from './campaign';
import type { CardHistory, Collection, CollectionCalls } from './collection';
import { campaignOf, withCampaign } from './holdings';
import { suggestDeck } from './suggest';

const id = z.string().max(80);

function collectionOf(_request: unknown, { holdings, tallies, frozen }: Account<BattleGame>): Result<Collection> {
  const campaign = campaignOf(holdings);
  const cards = holdings.cards
    .filter((card) => campaign.owned.includes(card.id))
    .map(({ id, wonAt, wonFrom }): [string, CardHistory] => {
      const count = (name: string): number => tallies[`card.${id}.${name}`] ?? 0;
      return [id, { wonAt, wonFrom, battles: count('battles'), clashesWon: count('won'), clashesLost: count('lost') }];
    });
  return ok({ campaign, cards: Object.fromEntries(cards), frozen });
}

export const collectionCalls: Pick<Calls<BattleGame>, keyof CollectionCalls> = {
  'collection.get': { request: z.strictObject({}), reply: collectionOf },

  'collection.setDeck': {
    request: z.strictObject({ deck: z.array(id).max(FULL_DECK.length).readonly() }),
    change({ deck }, { holdings, frozen }, now) {
      if (frozen) return refuse('deck-frozen');
      const changed = withDeck(campaignOf(holdings), deck);
      return changed.ok ? ok(withCampaign(holdings, changed.value, { wonAt: now, wonFrom: null })) : changed;
    },
    reply: collectionOf,
  },

  'collection.suggestDeck': {
    request: z.strictObject({ rivalId: id, houseRules: z.boolean().optional() }),
    reply({ rivalId, houseRules }, { holdings }) {
      if (!isRivalId(rivalId)) return refuse('not-found');
      return ok(suggestDeck(campaignOf(holdings), rivalId, rulesAgainst(rivalId, houseRules)));
    },
  },
};
