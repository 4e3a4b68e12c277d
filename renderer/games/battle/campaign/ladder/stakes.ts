import { deckOf, standingWith, type Campaign } from '@shared/battle/campaign/campaign';
import { stakesAgainst } from '@shared/battle/campaign/setups';
import { MIN_COLLECTION, type CardId } from '@shared/battle/content/card';
import { MAX_CAPTIVES, scoreIn, WINS_FOR_GIFT, type RivalId, type Score } from '@shared/battle/content/rivals';
import { hasNothingToWin } from '@shared/battle/rules/exchange';
import type { Stakes } from '@shared/battle/rules/model';
import { giftFrom, lackingFrom } from '../collection/progress';

/** What the next battle for stakes against a rival can bring and cost. */
export interface Prospects {
  readonly prizes: number;
  readonly captives: number;
  readonly score: Score;
  /** The rival that beating this one opens. Null at the top, or if it is open already. */
  readonly opens: RivalId | null;
  readonly gift: CardId | null;
  readonly winsToGift: number;
  readonly risk: 'card' | 'nothing-to-win' | 'last-five-cards' | 'rival-has-them-all';
  /** The captive that would come home if another were taken. */
  readonly displaced: CardId | null;
}

function riskOf(campaign: Campaign, stakes: Stakes): Prospects['risk'] {
  if (hasNothingToWin(stakes)) return 'nothing-to-win';
  if (campaign.owned.length <= MIN_COLLECTION) return 'last-five-cards';
  return deckOf(campaign).every((id) => stakes.rivalCards.includes(id)) ? 'rival-has-them-all' : 'card';
}

export function prospectsAgainst(campaign: Campaign, rivalId: RivalId): Prospects {
  const standing = standingWith(campaign, rivalId);
  const { wins, captives } = standing;
  const stakes = stakesAgainst(campaign, rivalId);
  const risk = riskOf(campaign, stakes);
  return {
    prizes: lackingFrom(campaign, rivalId).length,
    captives: captives.length,
    score: scoreIn(standing),
    opens: stakes.ladder?.opens ?? null,
    gift: giftFrom(campaign, rivalId),
    winsToGift: Math.max(0, WINS_FOR_GIFT - wins),
    risk,
    displaced: risk === 'card' && captives.length >= MAX_CAPTIVES ? captives[0] : null,
  };
}
