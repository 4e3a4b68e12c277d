import { LANES, type Card } from '../card';
import type { CharmId, Stance } from '../charms';
import { contest } from '../clash';
import type { Attack } from '../model';
import { inReach } from '../reach';
import type { TableRule } from '../table-rules';

interface Party {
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

function attackChances(attackers: Party, defenders: Party, lanes: Attack, rules: readonly TableRule[]): number[] {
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
export function clashesWon(me: Party, them: Party, rules: readonly TableRule[]): number {
  const meetings = LANES.flatMap((from) => LANES.filter((to) => inReach(from, to, rules)).map((to) => ({ from, to })));
  const wins = meetings.flatMap((lanes) => [
    ...attackChances(me, them, lanes, rules),
    ...attackChances(them, me, lanes, rules).map((chance) => 1 - chance),
  ]);
  return wins.reduce((sum, chance) => sum + chance, 0) / wins.length;
}
