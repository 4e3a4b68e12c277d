import { LANES, type Card, type Lane, type Triple } from './card';
import { contest, type Party } from './clash';
import { mapTriple } from './field';
import type { Attack } from './model';
import { inReach } from './reach';
import type { TableRule } from './table-rules';

export interface LaneOdds {
  /** How often the card wins when it attacks from this lane. */
  readonly attack: number;
  /** How often it wins when it is attacked there. */
  readonly defend: number;
}

/** A card as it stands before the first clash. */
function fresh(lane: Lane): Party {
  return { lane, faceUp: false, called: false, blooded: false, standing: LANES.length, fallen: 0, charms: [] };
}

function chanceOf(attacker: Card, defender: Card, lanes: Attack, rules: readonly TableRule[]): number {
  const setting = rules.length > 0 ? { rules, attacker: fresh(lanes.from), defender: fresh(lanes.to) } : undefined;
  return contest(attacker, defender, lanes, setting).chance;
}

function oddsInLane(card: Card, lane: Lane, opponents: readonly Card[], rules: readonly TableRule[]): LaneOdds {
  const reached = LANES.filter((other) => inReach(lane, other, rules));
  let attack = 0;
  let defend = 0;
  for (const other of reached) {
    for (const opponent of opponents) {
      attack += chanceOf(card, opponent, { from: lane, to: other }, rules);
      defend += 1 - chanceOf(opponent, card, { from: other, to: lane }, rules);
    }
  }
  const meetings = reached.length * opponents.length;
  return { attack: attack / meetings, defend: defend / meetings };
}

/** A card's clashes in each lane, over every opponent in every lane within reach. */
export function laneOdds(card: Card, opponents: readonly Card[], rules: readonly TableRule[] = []): Triple<LaneOdds> {
  return mapTriple(LANES, (lane) => oddsInLane(card, lane, opponents, rules));
}

/** The share of its clashes that a card wins, if it attacks as often as it defends. */
export function clashShare({ attack, defend }: LaneOdds): number {
  return (attack + defend) / 2;
}
