import { meanOf } from '../../core/numbers';
import { LANES, type Card, type Triple } from '../content/card';
import type { CharmId, Stance } from '../effects/charms';
import { inReach, type TableRule } from '../effects/table-rules';
import { contest } from './clash';
import { mapTriple } from './field';
import type { Attack } from './model';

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

/** An attacker and a defender. */
type Moments = readonly (readonly [Standing, Standing])[];
const OPENING: Moments = [[HIDDEN, HIDDEN]];
/** Along a usual battle, so that each charm counts about as often as it works. */
const MOMENTS: Moments = [
  [HERALDED, HIDDEN],
  [{ ...HIDDEN, standing: 2, fallen: 1 }, VETERAN],
  [VETERAN, CALLED],
  [CALLED, VETERAN],
  [CALLED, LAST],
];

/** The attacker's chance with every two cards, at each of these moments. */
function attackChances(
  attackers: Army,
  defenders: Army,
  lanes: Attack,
  rules: readonly TableRule[],
  moments = MOMENTS,
): number[] {
  return moments.flatMap(([attacking, defending]) => {
    const attacker = { ...attacking, lane: lanes.from, charms: attackers.charms };
    const defender = { ...defending, lane: lanes.to, charms: defenders.charms };
    return attackers.deck.flatMap((card) =>
      defenders.deck.map((foe) => contest(card, foe, lanes, { rules, attacker, defender }).chance),
    );
  });
}

export interface LaneOdds {
  /** How often the card wins when it attacks from this lane. */
  readonly attack: number;
  /** How often it wins when it is attacked there. */
  readonly defend: number;
}

/** A card's first clashes in each lane, over every opponent in every lane within reach. */
export function laneOdds(card: Card, opponents: readonly Card[], rules: readonly TableRule[] = []): Triple<LaneOdds> {
  const [me, them] = [[card], opponents].map((deck): Army => ({ deck, charms: [] }));
  return mapTriple(LANES, (lane) => {
    const reached = LANES.filter((other) => inReach(lane, other, rules));
    const attacks = reached.flatMap((to) => attackChances(me, them, { from: lane, to }, rules, OPENING));
    const attacked = reached.flatMap((from) => attackChances(them, me, { from, to: lane }, rules, OPENING));
    return { attack: meanOf(attacks), defend: meanOf(attacked.map((chance) => 1 - chance)) };
  });
}

/** The share of its clashes that a card wins, if it attacks as often as it defends. */
export function clashShare({ attack, defend }: LaneOdds): number {
  return (attack + defend) / 2;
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
  return meanOf(wins);
}
