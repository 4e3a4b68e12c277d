import { deckOf, type Campaign } from '@shared/battle/campaign/campaign';
import { rivalDeckOf } from '@shared/battle/campaign/setups';
import { LANES, type CardId, type Lane } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import type { RivalId } from '@shared/battle/content/rivals';
import { rulesAgainst } from '@shared/battle/effects/table-rules';
import { clashShare, laneOdds, type LaneOdds } from '@shared/battle/rules/fit';

/** The table that a deck is built for. */
export interface Against {
  readonly rivalId: RivalId;
  readonly houseRules: boolean;
}

export interface LaneStanding extends LaneOdds {
  readonly lane: Lane;
  readonly best: CardId;
}

/** For each lane, the mean odds of the deck's cards there against the rival's, and the card that does best. */
export function standingByLane(campaign: Campaign, { rivalId, houseRules }: Against): LaneStanding[] {
  const rules = rulesAgainst(rivalId, houseRules);
  const opponents = rivalDeckOf(campaign, rivalId).map(cardById);
  const deck = deckOf(campaign).map((id) => ({ id, odds: laneOdds(cardById(id), opponents, rules) }));
  return LANES.map((lane, index) => {
    const mean = (role: keyof LaneOdds): number =>
      deck.reduce((sum, { odds }) => sum + odds[index][role], 0) / deck.length;
    const [best] = deck.toSorted((a, b) => clashShare(b.odds[index]) - clashShare(a.odds[index]));
    return { lane, attack: mean('attack'), defend: mean('defend'), best: best.id };
  });
}
