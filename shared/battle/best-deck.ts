import { rankedByPlay } from './ai/suggest';
import { smallestDeckSize, type Campaign } from './campaign/campaign';
import { rivalDeckOf } from './campaign/setups';
import { suggestDeck } from './campaign/suggest';
import type { CardId } from './content/card';
import type { RivalId } from './content/rivals';
import type { TableRule } from './effects/table-rules';

/** The suggested deck under any rules. Clashes show what values are worth, but only whole battles what a talent is. */
export function bestDeck(campaign: Campaign, rivalId: RivalId, rules: readonly TableRule[]): CardId[] {
  const size = smallestDeckSize(campaign);
  if (!rules.includes('talents') || campaign.owned.length === size) return suggestDeck(campaign, rivalId, rules);
  return rankedByPlay(campaign.owned, rivalDeckOf(campaign, rivalId), rules).slice(0, size);
}
