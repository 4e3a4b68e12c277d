import { LANES, type Card, type Lane, type Triple } from './card';
import { contest } from './clash';
import { mapTriple } from './field';
import { inReach } from './reach';

export interface LaneOdds {
  /** How often the card wins when it attacks from this lane. */
  readonly attack: number;
  /** How often it wins when it is attacked there. */
  readonly defend: number;
}

function oddsInLane(card: Card, lane: Lane, opponents: readonly Card[]): LaneOdds {
  const reached = LANES.filter((other) => inReach(lane, other));
  let attack = 0;
  let defend = 0;
  for (const other of reached) {
    for (const opponent of opponents) {
      attack += contest(card, opponent, { from: lane, to: other }).chance;
      defend += 1 - contest(opponent, card, { from: other, to: lane }).chance;
    }
  }
  const meetings = reached.length * opponents.length;
  return { attack: attack / meetings, defend: defend / meetings };
}

/** A card's clashes in each lane, over every opponent in every lane within reach. */
export function laneOdds(card: Card, opponents: readonly Card[]): Triple<LaneOdds> {
  return mapTriple(LANES, (lane) => oddsInLane(card, lane, opponents));
}

/** The share of its clashes that a card wins, if it attacks as often as it defends. */
export function clashShare({ attack, defend }: LaneOdds): number {
  return (attack + defend) / 2;
}
