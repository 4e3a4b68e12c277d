import { deckByPlay } from './ai/suggest';
import type { Campaign } from './campaign/campaign';
import { rivalDeckOf } from './campaign/setups';
import { suggestDeck } from './campaign/suggest';
import type { CardId } from './content/card';
import type { RivalId } from './content/rivals';
import type { TableRule } from './effects/table-rules';

/** The suggested deck under any rules. Clashes show what values are worth, but only whole battles what a talent is. */
export function bestDeck(campaign: Campaign, rivalId: RivalId, rules: readonly TableRule[]): CardId[] {
  const blind = suggestDeck(
    campaign,
    rivalId,
    rules.filter((rule) => rule !== 'talents'),
  );
  if (!rules.includes('talents') || blind.length === campaign.owned.length) return blind;
  return deckByPlay(campaign.owned, blind, rivalDeckOf(campaign, rivalId), rules);
}
