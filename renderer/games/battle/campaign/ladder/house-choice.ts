import { useAppStore } from '@renderer/state';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { offersHouse } from '@shared/battle/campaign/houses';
import type { RivalId } from '@shared/battle/content/rivals';

/** A rival's Classic table, or its house. */
export interface Against {
  readonly rivalId: RivalId;
  readonly houseRules: boolean;
}

/** The player's choice is one for the whole ladder, and holds wherever a rival offers both. */
export function chosenTable(campaign: Campaign, rivalId: RivalId): Against {
  return { rivalId, houseRules: useAppStore().settings.houseRules && offersHouse(campaign, rivalId) };
}
