import { LANES, type Lane } from './card';
import type { TableRule } from './table-rules';

export function isFarCorner(from: Lane, to: Lane): boolean {
  return Math.abs(LANES.indexOf(from) - LANES.indexOf(to)) > 1;
}

export function inReach(from: Lane, to: Lane, rules: readonly TableRule[] = []): boolean {
  return !isFarCorner(from, to) || rules.includes('long-reach');
}

/** Which of the attacker's three attacks meets which of the defender's three defences. */
export function directionsOf(from: Lane, to: Lane): { readonly attack: Lane; readonly defend: Lane } {
  const shift = Math.sign(LANES.indexOf(to) - LANES.indexOf(from));
  return { attack: LANES[1 + shift], defend: LANES[1 - shift] };
}
