import { daysBetween } from '../../core/dates';
import type { Side } from '../../core/terms';
import { LANES, type CardType, type Lane } from '../content/card';
import type { RivalId } from '../content/rivals';
import type { CharmId } from './charms';

/** A setup lists its rules in this order. */
export const TABLE_RULES = ['reserves', 'herald', 'long-reach', 'elements', 'reverse', 'open'] as const;
export type TableRule = (typeof TABLE_RULES)[number];

/** The variant of a battle that has any. */
export const TABLE_RULES_VARIANT = 'table-rules';
/** The variant of the staged first battle, and the name of its reward. */
export const FIRST_BATTLE = 'first-battle';

export const LONG_REACH_PENALTY = 1;
export const ELEMENT_BONUS = 2;

/** The type that each type beats under Elements. */
export const PREY: Readonly<Record<CardType, CardType>> = {
  tide: 'ember',
  ember: 'grove',
  grove: 'stone',
  stone: 'gale',
  gale: 'dusk',
  dusk: 'tide',
};

/** All that sets a battle apart from Classic. Both sides know it. */
export interface Terms {
  readonly rules: readonly TableRule[];
  readonly charms: Readonly<Record<Side, readonly CharmId[]>>;
}

/** Each once, in the order of a setup. */
export function inRuleOrder(rules: readonly TableRule[]): TableRule[] {
  return TABLE_RULES.filter((rule) => rules.includes(rule));
}

/** Undefined for Classic. */
export function termsOf(setup: {
  readonly tableRules: readonly TableRule[];
  readonly charms?: Terms['charms'];
}): Terms | undefined {
  const { tableRules: rules, charms } = setup;
  return rules.length > 0 || charms ? { rules, charms: charms ?? { me: [], them: [] } } : undefined;
}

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

/** Besides Reserves. Open is in none, as it favours the side that starts too much for a battle with stakes. */
const HOUSE_RULES: Readonly<Record<RivalId, readonly TableRule[]>> = {
  pip: ['reverse'],
  marla: ['elements'],
  bram: ['herald'],
  wren: ['long-reach'],
  sorrel: ['herald', 'long-reach'],
  cairn: [],
  vesper: ['herald', 'elements'],
  quill: ['elements', 'reverse'],
  regent: ['long-reach', 'elements'],
  isaude: ['herald', 'long-reach', 'elements'],
};

/** What a beaten rival offers to play under, for stakes and a third star. */
export function houseRulesOf(rivalId: RivalId): TableRule[] {
  return inRuleOrder(['reserves', ...(HOUSE_RULES[rivalId] ?? [])]);
}

/** None for the rival's Classic table. */
export function rulesAgainst(rivalId: RivalId, houseRules = false): TableRule[] {
  return houseRules ? houseRulesOf(rivalId) : [];
}

const FIRST_DAY = '2027-01-04';

/** Days take these in turn. A day that has passed must not change, so other rules need a list with a later first day. */
const ROTATION: readonly (readonly TableRule[])[] = [
  ['reserves', 'herald'],
  ['long-reach', 'elements'],
  ['reserves', 'long-reach'],
  ['herald', 'reverse'],
  ['reserves', 'herald', 'elements'],
  ['reserves', 'long-reach', 'reverse'],
  ['herald', 'elements'],
  ['reserves', 'herald', 'long-reach'],
  ['reserves', 'herald', 'reverse'],
  ['herald', 'long-reach'],
  ['reserves', 'long-reach', 'elements'],
  ['reserves', 'herald', 'elements', 'reverse'],
  ['reserves', 'herald', 'long-reach', 'elements'],
];

/** None before the first day. The date is written as 2026-12-31. */
export function rulesOfTheDay(date: string): readonly TableRule[] {
  return date < FIRST_DAY ? [] : ROTATION[daysBetween(FIRST_DAY, date) % ROTATION.length];
}
