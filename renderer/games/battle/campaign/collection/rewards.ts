import { t } from '@renderer/i18n';
import { giftId, type Campaign } from '@shared/battle/campaign/campaign';
import { prizeCard } from '@shared/battle/campaign/gauntlet-progress';
import { cardFor, REWARDS_AWAY } from '@shared/battle/campaign/rewards';
import type { CardId } from '@shared/battle/content/card';
import { RIVALS, type RivalId } from '@shared/battle/content/rivals';
import type { RewardId } from '@shared/battle/rules/model';
import { cardName, rivalName } from '../../cards/faces/card-text';

interface Arrival {
  readonly reward: RewardId;
  readonly card: CardId;
}

function giverOf(reward: RewardId): RivalId | undefined {
  return RIVALS.find(({ id }) => giftId(id) === reward)?.id;
}

export function describeReward(reward: RewardId): string {
  const giver = giverOf(reward);
  if (giver) return t('collection.rewards.gift', { rival: rivalName(giver) });
  if (reward === 'first-battle') return t('collection.rewards.firstBattle');
  if (prizeCard(reward)) return t('gauntlet.prize.origin');
  const chapter = /^chapter\/(\d+)$/.exec(reward)?.[1];
  return chapter ? t('collection.rewards.chapter', { chapter }) : t('collection.rewards.other');
}

/** The unpaid reward away from the ladder that would bring this card now. */
export function prizeAway(campaign: Campaign, card: CardId): RewardId | undefined {
  return REWARDS_AWAY.find((reward) => !(reward in campaign.paid) && cardFor(campaign, reward) === card);
}

/**
 * Rewards that were paid out of the player's sight: gifts for wins under the first rules and, given the cards that
 * are `known` at the end of a battle, any prize that had to wait for it.
 */
export function unseenArrivals(campaign: Campaign, seen: readonly RewardId[], known = campaign.owned): Arrival[] {
  return Object.entries(campaign.paid).flatMap(([reward, card]) => {
    if (card === null || seen.includes(reward) || !campaign.owned.includes(card)) return [];
    return giverOf(reward) || !known.includes(card) ? [{ reward, card }] : [];
  });
}

export interface Reward {
  /** It is `waiting` while a battle for stakes has frozen the collection. */
  readonly state: 'ahead' | 'waiting' | 'paid';
  /** Null if the player lacks no card that it could be. */
  readonly card: CardId | null;
}

export function rewardOf(campaign: Campaign, id: RewardId): Reward {
  if (id in campaign.paid) return { state: 'paid', card: campaign.paid[id] };
  return { state: campaign.earned.includes(id) ? 'waiting' : 'ahead', card: cardFor(campaign, id) };
}

export function describePrize({ state, card }: Reward): string {
  return card ? t(`lessons.reward.${state}`, { card: cardName(card) }) : t('lessons.reward.none');
}
