import { byStrength, HAND_SIZE, type CardId, type Triple } from '../content/card';
import { cardById } from '../content/catalog';
import type { RivalId } from '../content/rivals';
import type { TableRule } from '../effects/table-rules';
import { mapTriple } from '../rules/field';
import { clashShare, laneOdds } from '../rules/fit';
import { smallestDeckSize, type Campaign } from './campaign';
import { rivalDeckOf } from './setups';

/** How many of the best cards left out are tried in place of each fielded one. */
const RESERVES = 6;
/** Every set of lanes, as three bits. */
const LANE_SETS = 8;
/** Keeps rounding from passing for an improvement. */
const LEAST_GAIN = 1e-9;

interface Candidate {
  readonly id: CardId;
  readonly worth: Triple<number>;
}

/** The worth of the best lineup, summed over every hand that this deck can draw. */
function deckWorth(deck: readonly Candidate[]): number {
  // For each count of cards drawn and each set of lanes: the most that those cards are worth in those lanes.
  const best = new Float64Array((HAND_SIZE + 1) * LANE_SETS);
  const sumOverHands = (drawn: number, next: number): number => {
    const before = drawn * LANE_SETS;
    if (drawn === HAND_SIZE) return best[before + LANE_SETS - 1];
    let sum = 0;
    for (let index = next; index <= deck.length - HAND_SIZE + drawn; index++) {
      const { worth } = deck[index];
      for (let lanes = 1; lanes < LANE_SETS; lanes++) {
        let most = best[before + lanes];
        for (let lane = 0; lane < 3; lane++) {
          if (lanes & (1 << lane)) most = Math.max(most, best[before + (lanes ^ (1 << lane))] + worth[lane]);
        }
        best[before + LANE_SETS + lanes] = most;
      }
      sum += sumOverHands(drawn + 1, index + 1);
    }
    return sum;
  };
  return sumOverHands(0, 0);
}

/** Swaps cards with the reserves for as long as that helps, which evens out the three lanes. */
function improve(deck: Candidate[], reserves: Candidate[]): void {
  let worth = deckWorth(deck);
  let improved = true;
  while (improved) {
    improved = false;
    for (let spare = 0; spare < reserves.length; spare++) {
      for (let slot = deck.length - 1; slot >= 0; slot--) {
        const fielded = deck[slot];
        if (fielded.worth.every((value, lane) => value >= reserves[spare].worth[lane])) continue;
        deck[slot] = reserves[spare];
        const tried = deckWorth(deck);
        if (tried > worth + LEAST_GAIN) [worth, reserves[spare], improved] = [tried, fielded, true];
        else deck[slot] = fielded;
      }
    }
  }
}

/** The smallest deck allowed, chosen so that its hands win the most clashes against this rival's cards. Strongest first. */
export function suggestDeck(campaign: Campaign, rivalId: RivalId, rules: readonly TableRule[] = []): CardId[] {
  const opponents = rivalDeckOf(campaign, rivalId).map(cardById);
  const owned = campaign.owned.map(cardById).sort(byStrength);
  const ranked = owned
    .map((card): Candidate => ({ id: card.id, worth: mapTriple(laneOdds(card, opponents, rules), clashShare) }))
    .sort((a, b) => Math.max(...b.worth) - Math.max(...a.worth));
  const deck = ranked.splice(0, smallestDeckSize(campaign));
  improve(deck, ranked.slice(0, RESERVES));
  return owned.map(({ id }) => id).filter((id) => deck.some((chosen) => chosen.id === id));
}
