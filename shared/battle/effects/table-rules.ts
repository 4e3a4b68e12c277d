import type { Side } from '../../core/terms';
import { LANES, RESERVE_SIZE, type CardType, type Lane } from '../content/card';
import type { CharmId } from './charms';
import {
  act,
  always,
  bonus,
  grant,
  has,
  isFar,
  itself,
  on,
  theirBoard,
  WHOLE_ROW,
  type Army,
  type Entries,
  type Scene,
} from './vocabulary';

/** The variant of a battle that has any. */
export const TABLE_RULES_VARIANT = 'table-rules';
/** The variant of the staged first battle, and the name of its reward. */
export const FIRST_BATTLE = 'first-battle';

/** The type that each type beats under Elements. */
export const PREY: Readonly<Record<CardType, CardType>> = {
  tide: 'ember',
  ember: 'grove',
  grove: 'stone',
  stone: 'gale',
  gale: 'dusk',
  dusk: 'tide',
};

const isHeralded = ({ traits }: Army, starts: boolean): boolean => starts && !traits.veiled;
const swoops = ({ card, own }: Scene): boolean => own.army.holds.includes('talents') && has(card, 'swoop');

/** A setup lists its rules in this order. A released rule is never changed. */
export const RULES = {
  reserves: [grant('reserves', RESERVE_SIZE)],
  herald: [{ on: 'coin', when: isHeralded, of: 'own', lanes: WHOLE_ROW }],
  'long-reach': [grant('far'), bonus(-1, (scene) => scene.attacking && isFar(scene) && !swoops(scene))],
  elements: [bonus(2, ({ card, foeCard }) => !!card.type && PREY[card.type] === foeCard?.type)],
  reverse: [grant('reverse')],
  open: [{ on: 'deal', when: always, of: 'own', lanes: WHOLE_ROW, reserves: true }],
  talents: [grant('talents')],
  showdown: [on('stuck', [act('center', itself), act('center', theirBoard)])],
} satisfies Entries;

export type TableRule = keyof typeof RULES;
export const TABLE_RULES = Object.keys(RULES) as [TableRule, ...TableRule[]];

/** All that sets a battle apart from Classic. Both sides know it. */
export interface Terms {
  readonly rules: readonly TableRule[];
  readonly charms: Readonly<Record<Side, readonly CharmId[]>>;
  /** In runs begun before it was mended, a near miss goes to the dice but equal values that a defender holds do not. */
  readonly oldCharms?: true;
}

/** Each once, in the order of a setup. Talents brings Reserves with it. */
export function inRuleOrder(rules: readonly TableRule[]): TableRule[] {
  return TABLE_RULES.filter((rule) => rules.includes(rule) || (rule === 'reserves' && rules.includes('talents')));
}

/** Undefined for Classic. */
export function termsOf(
  setup: { readonly tableRules: readonly TableRule[] } & Partial<Omit<Terms, 'rules'>>,
): Terms | undefined {
  const { tableRules: rules, charms, oldCharms } = setup;
  if (rules.length === 0 && !charms) return undefined;
  return { rules, charms: charms ?? { me: [], them: [] }, ...(oldCharms && { oldCharms }) };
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
