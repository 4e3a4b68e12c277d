import { deckOf, type Campaign } from '@shared/battle/campaign';
import { LANES, type CardId, type Lane } from '@shared/battle/card';
import { cardById } from '@shared/battle/catalog';
import { rulesAgainst } from '@shared/battle/house-rules';
import { clashShare, laneOdds, type LaneOdds } from '@shared/battle/lane-odds';
import type { RivalId } from '@shared/battle/model';
import { rivalDeckOf } from '@shared/battle/setups';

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
