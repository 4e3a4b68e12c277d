import type { Side } from '../core/terms';
import type { CardType } from './card';
import type { CharmId } from './charms';

/** A setup lists its rules in this order. */
export const TABLE_RULES = ['reserves', 'herald', 'long-reach', 'elements', 'reverse', 'open'] as const;
export type TableRule = (typeof TABLE_RULES)[number];

/** The variant of a battle that has any. */
export const TABLE_RULES_VARIANT = 'table-rules';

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
