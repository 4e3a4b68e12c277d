import { t } from '@renderer/i18n';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { cardFor } from '@shared/battle/campaign/rewards';
import type { CardId } from '@shared/battle/content/card';
import type { RewardId } from '@shared/battle/rules/model';
import { cardName } from '../../cards/faces/card-text';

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
