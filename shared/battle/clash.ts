import { LANES, type Card } from './card';
import type { Attack, Clash } from './model';
import { directionsOf } from './reach';

/** The attacker's die and the defender's. */
type Dice = readonly [number, number];

const FACES = [1, 2, 3, 4, 5, 6];

/** The defender wins if the dice are equal too. */
const attackerWinsDice = ([attacker, defender]: Dice): boolean => attacker > defender;

/** The attacker's chance on equal values. */
export const DICE_CHANCE =
  FACES.flatMap((attacker) => FACES.filter((defender) => attackerWinsDice([attacker, defender]))).length /
  FACES.length ** 2;

export interface Contest {
  /** The two values that meet. */
  readonly attack: number;
  readonly defend: number;
  /** The attacker's. Strictly between 0 and 1 where dice decide. */
  readonly chance: number;
}

/** The blade that an attack uses, which is known even where its target is not. */
export function attackValue(attacker: Card, { from, to }: Attack): number {
  return attacker.attack[LANES.indexOf(directionsOf(from, to).attack)];
}

export function defendValue(defender: Card, { from, to }: Attack): number {
  return defender.defend[LANES.indexOf(directionsOf(from, to).defend)];
}

/** The one place that says who wins a clash. The rules, the odds, every brain and the engine all ask here. */
export function contest(attacker: Card, defender: Card, lanes: Attack): Contest {
  const attack = attackValue(attacker, lanes);
  const defend = defendValue(defender, lanes);
  return { attack, defend, chance: attack === defend ? DICE_CHANCE : Number(attack > defend) };
}

/** Plays a contest out. `rollDice` is called only where dice decide. */
export function settle(
  { attack, defend, chance }: Contest,
  rollDice: () => Dice,
): Pick<Clash, 'attack' | 'defend' | 'dice' | 'winner'> {
  const dice = chance > 0 && chance < 1 ? rollDice() : null;
  const attackerWins = dice ? attackerWinsDice(dice) : chance === 1;
  return { winner: attackerWins ? 'attacker' : 'defender', attack, defend, dice };
}
