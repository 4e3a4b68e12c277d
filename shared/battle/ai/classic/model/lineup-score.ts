import { sumOf } from '../../../../core/sum';
import { LANES, type Card } from '../../../content/card';
import { inReach } from '../../../effects/table-rules';
import { attackValue, defendValue } from '../../../rules/clash';
import type { Placement } from './position';

/** The sum of the values that a card can use in a lane: six in the center, four in a corner. */
export function usableStrength(card: Card, lane: number): number {
  const own = LANES[lane];
  const reached = LANES.filter((other) => inReach(own, other));
  return sumOf(
    reached.map((other) => attackValue(card, { from: own, to: other }) + defendValue(card, { from: other, to: own })),
  );
}

/** Scores lineups of a deck by the values that they can use. */
export function lineupScorer(deck: readonly Card[]): (lineup: Placement) => number {
  const [left, center, right] = LANES.map((_, lane) => deck.map((card) => usableStrength(card, lane)));
  return (lineup) => left[lineup[0]] + center[lineup[1]] + right[lineup[2]];
}
