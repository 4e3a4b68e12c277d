import type { Side } from '../core/terms';
import { clashOf, contestOn, type Field } from './field';
import type { Attack, Clash } from './model';

export interface Branch {
  readonly chance: number;
  readonly clash: Clash;
}

/** One roll stands for all that the attacker wins, and one for all that it loses. */
const WINNING_ROLL = [5, 2] as const;
const LOSING_ROLL = [2, 5] as const;

export function clashChance(field: Field, by: Side, attack: Attack): number {
  return contestOn(field, by, attack).chance;
}

/** The ways in which a legal attack can go: two on equal values, and otherwise one. */
export function branchesOf(field: Field, by: Side, attack: Attack): Branch[] {
  const chance = clashChance(field, by, attack);
  return [
    { chance, roll: WINNING_ROLL },
    { chance: 1 - chance, roll: LOSING_ROLL },
  ].flatMap(({ chance, roll }) => (chance > 0 ? [{ chance, clash: clashOf(field, by, attack, () => roll) }] : []));
}
