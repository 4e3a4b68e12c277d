import { deckOf, standingWith, type Campaign } from '@shared/battle/campaign';
import type { CardId } from '@shared/battle/card';
import { MAX_CAPTIVES, MIN_COLLECTION, STARS_TO_ADVANCE } from '@shared/battle/limits';
import type { RivalId } from '@shared/battle/model';
import { rivalById, RIVALS } from '@shared/battle/rivals';
import { lackingFrom } from '../collection/progress';

/** What the next battle for stakes against a rival can bring and cost. */
export interface Prospects {
  readonly prizes: number;
  readonly captives: number;
  /** Until this rival counts as beaten. */
  readonly winsNeeded: number;
  /** The rival that beating this one opens. Null at the top. */
  readonly opens: RivalId | null;
  readonly risk: 'card' | 'last-five-cards' | 'rival-has-them-all';
  /** The captive that would come home if another were taken. */
  readonly displaced: CardId | null;
}

function riskOf(campaign: Campaign, rivalId: RivalId): Prospects['risk'] {
  if (campaign.owned.length <= MIN_COLLECTION) return 'last-five-cards';
  return deckOf(campaign).every((id) => rivalById(rivalId).deck.includes(id)) ? 'rival-has-them-all' : 'card';
}

export function prospectsAgainst(campaign: Campaign, rivalId: RivalId): Prospects {
  const { wins, captives } = standingWith(campaign, rivalId);
  const risk = riskOf(campaign, rivalId);
  return {
    prizes: lackingFrom(campaign, rivalId).length,
    captives: captives.length,
    winsNeeded: Math.max(0, STARS_TO_ADVANCE - wins),
    opens: RIVALS.at(RIVALS.indexOf(rivalById(rivalId)) + 1)?.id ?? null,
    risk,
    displaced: risk === 'card' && captives.length >= MAX_CAPTIVES ? captives[0] : null,
  };
}
