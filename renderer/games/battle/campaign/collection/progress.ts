import { endingsOf, giftId, isBeaten, standingWith, type Campaign } from '@shared/battle/campaign/campaign';
import { cardFor } from '@shared/battle/campaign/rewards';
import { ENDINGS, type Ending } from '@shared/battle/campaign/seen';
import type { CardId } from '@shared/battle/content/card';
import { rivalById, RIVALS, type RivalId } from '@shared/battle/content/rivals';

/** The rival's own cards that the player does not own. */
export function lackingFrom(campaign: Campaign, rivalId: RivalId): CardId[] {
  return rivalById(rivalId).deck.filter((id) => !campaign.owned.includes(id));
}

/** The card that the rival's gift would be now. Null once it is given, or if there is nothing left to give. */
export function giftFrom(campaign: Campaign, rivalId: RivalId): CardId | null {
  return giftId(rivalId) in campaign.paid ? null : cardFor(campaign, giftId(rivalId));
}

/** The top of the climb so far or, once the ladder is done, the first rival with a card to win. */
export function nextRival(campaign: Campaign): RivalId {
  const unbeaten = RIVALS.find(({ id }) => !isBeaten(campaign, id));
  const rewarding = RIVALS.find(({ id }) => lackingFrom(campaign, id).length > 0);
  return (unbeaten ?? rewarding ?? RIVALS[RIVALS.length - 1]).id;
}

/** The first beaten rival whose third star is still to win. */
export function nextHouse(campaign: Campaign): RivalId | undefined {
  return RIVALS.find(({ id }) => isBeaten(campaign, id) && !standingWith(campaign, id).housed)?.id;
}

export function ladderPath(rivalId: RivalId): string {
  return `/ladder?rival=${rivalId}`;
}

/** An ending that has been seen stays earned, even if a card is lost afterwards. */
export function earnedEndings(campaign: Campaign, seen: readonly Ending[]): Ending[] {
  return ENDINGS.filter((ending) => seen.includes(ending) || endingsOf(campaign).includes(ending));
}

export function unseenEnding(campaign: Campaign, seen: readonly Ending[]): Ending | undefined {
  return earnedEndings(campaign, seen).find((ending) => !seen.includes(ending));
}
