import { LANES, type Card, type Lane } from './card';

/** With equal values each side adds a die, and the defender wins if they are still equal. */
const EQUAL_VALUES_ATTACKER_CHANCE = 15 / 36;

export function inReach(from: Lane, to: Lane): boolean {
  return Math.abs(LANES.indexOf(from) - LANES.indexOf(to)) <= 1;
}

/** Which of the attacker's three attacks meets which of the defender's three defences. */
export function directionsOf(from: Lane, to: Lane): { readonly attack: Lane; readonly defend: Lane } {
  const shift = LANES.indexOf(to) - LANES.indexOf(from);
  return { attack: LANES[1 + shift], defend: LANES[1 - shift] };
}

export function attackValue(attacker: Card, from: Lane, to: Lane): number {
  return attacker.attack[LANES.indexOf(directionsOf(from, to).attack)];
}

export function defendValue(defender: Card, from: Lane, to: Lane): number {
  return defender.defend[LANES.indexOf(directionsOf(from, to).defend)];
}

export function attackerChance(attack: number, defend: number): number {
  if (attack === defend) return EQUAL_VALUES_ATTACKER_CHANCE;
  return attack > defend ? 1 : 0;
}
