import { standingWith, type Campaign } from '@shared/battle/campaign/campaign';
import { stakesSetup } from '@shared/battle/campaign/setups';
import type { CardId } from '@shared/battle/content/card';
import { MAX_CAPTIVES, scoreIn, WINS_FOR_GIFT, type RivalId, type Score } from '@shared/battle/content/rivals';
import { isSafe, riskOf, type Risk } from '@shared/battle/rules/exchange';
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
  readonly risk: Risk;
  /** The captive that would come home if another were taken. */
  readonly displaced: CardId | null;
}

export function prospectsAgainst(campaign: Campaign, rivalId: RivalId, houseRules = false): Prospects {
  const standing = standingWith(campaign, rivalId);
  const { wins, captives } = standing;
  const setup = stakesSetup(campaign, rivalId, houseRules);
  const risk = riskOf({ setup });
  return {
    prizes: lackingFrom(campaign, rivalId).length,
    captives: captives.length,
    score: scoreIn(standing),
    opens: setup.stakes?.ladder?.opens ?? null,
    gift: giftFrom(campaign, rivalId),
    winsToGift: Math.max(0, WINS_FOR_GIFT - wins),
    risk,
    displaced: !isSafe(risk) && captives.length >= MAX_CAPTIVES ? captives[0] : null,
  };
}
