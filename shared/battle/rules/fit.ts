import { LANES, type Card, type Lane, type Triple } from '../content/card';
import type { CharmId, Stance } from '../effects/charms';
import { inReach, type TableRule } from '../effects/table-rules';
import { contest, type Party } from './clash';
import { mapTriple } from './field';
import type { Attack } from './model';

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

interface Army {
  readonly deck: readonly Card[];
  readonly charms: readonly CharmId[];
}

type Standing = Omit<Stance, 'lane'>;

const HERALDED: Standing = { faceUp: true, called: false, blooded: false, standing: 3, fallen: 0 };
const HIDDEN: Standing = { ...HERALDED, faceUp: false };
const VETERAN: Standing = { faceUp: true, called: false, blooded: true, standing: 2, fallen: 1 };
const CALLED: Standing = { faceUp: false, called: true, blooded: false, standing: 2, fallen: 2 };
const LAST: Standing = { faceUp: true, called: true, blooded: true, standing: 1, fallen: 4 };

/** An attacker and a defender at moments along a usual battle, so that each charm counts about as often as it works. */
const MOMENTS: readonly (readonly [Standing, Standing])[] = [
  [HERALDED, HIDDEN],
  [{ ...HIDDEN, standing: 2, fallen: 1 }, VETERAN],
  [VETERAN, CALLED],
  [CALLED, VETERAN],
  [CALLED, LAST],
];

function attackChances(attackers: Army, defenders: Army, lanes: Attack, rules: readonly TableRule[]): number[] {
  return MOMENTS.flatMap(([attacking, defending]) => {
    const attacker = { ...attacking, lane: lanes.from, charms: attackers.charms };
    const defender = { ...defending, lane: lanes.to, charms: defenders.charms };
    return attackers.deck.flatMap((card) =>
      defenders.deck.map((foe) => contest(card, foe, lanes, { rules, attacker, defender }).chance),
    );
  });
}

/**
 * The share of clashes that `me` wins, over every two cards in every two lanes within reach, attacking as often as
 * defending. It knows nothing of the coin, or of how well either side chooses.
 */
export function clashesWon(me: Army, them: Army, rules: readonly TableRule[]): number {
  const meetings = LANES.flatMap((from) => LANES.filter((to) => inReach(from, to, rules)).map((to) => ({ from, to })));
  const wins = meetings.flatMap((lanes) => [
    ...attackChances(me, them, lanes, rules),
    ...attackChances(them, me, lanes, rules).map((chance) => 1 - chance),
  ]);
  return wins.reduce((sum, chance) => sum + chance, 0) / wins.length;
}
