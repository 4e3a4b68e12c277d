import { LANES, type Card } from '../content/card';
import { amountOf, CHARMS, charmWith, type Charm, type CharmId, type Moment, type Stance } from '../effects/charms';
import {
  directionsOf,
  ELEMENT_BONUS,
  isFarCorner,
  LONG_REACH_PENALTY,
  PREY,
  type TableRule,
} from '../effects/table-rules';
import type { Attack, Clash, Modifier, Working } from './model';

/** The attacker's die and the defender's. */
type Dice = readonly [number, number];

const FACES = [1, 2, 3, 4, 5, 6];

/** `edge` is what charms add to the attacker's die, less the defender's. The defender wins if they are equal too. */
const attackerWinsDice = ([attacker, defender]: Dice, edge: number): boolean => attacker + edge > defender;

function diceChance(edge: number): number {
  const wins = FACES.flatMap((attacker) => FACES.filter((defender) => attackerWinsDice([attacker, defender], edge)));
  return wins.length / FACES.length ** 2;
}

/** The attacker's chance on equal values. */
export const DICE_CHANCE = diceChance(0);

export interface Party extends Stance {
  readonly charms: readonly CharmId[];
}

/** What table rules and charms read of a clash, besides its two cards. A Classic clash has none. */
export interface Setting {
  readonly rules: readonly TableRule[];
  readonly attacker: Party;
  readonly defender: Party;
}

export interface Contest {
  /** The two values that meet, after bonuses and penalties. */
  readonly attack: number;
  readonly defend: number;
  /** The attacker's. Strictly between 0 and 1 where dice decide. */
  readonly chance: number;
  /** Only where a rule or a charm had a part. */
  readonly working?: Working;
}

/** The printed blade that an attack uses. */
export function attackValue(attacker: Card, { from, to }: Attack): number {
  return attacker.attack[LANES.indexOf(directionsOf(from, to).attack)];
}

export function defendValue(defender: Card, { from, to }: Attack): number {
  return defender.defend[LANES.indexOf(directionsOf(from, to).defend)];
}

/** A bonus always helps, so under Reverse the signs turn. */
function modifiersOf(rules: readonly TableRule[], charms: readonly CharmId[], moment: Moment): Modifier[] {
  const { attacking, card, own, foeCard, foe } = moment;
  const sign = rules.includes('reverse') ? -1 : 1;
  const modifiers: Modifier[] = [];
  if (attacking && isFarCorner(own.lane, foe.lane)) {
    modifiers.push({ source: 'long-reach', amount: -sign * LONG_REACH_PENALTY });
  }
  if (rules.includes('elements') && card.type && PREY[card.type] === foeCard?.type) {
    modifiers.push({ source: 'elements', amount: sign * ELEMENT_BONUS });
  }
  for (const source of charms) {
    const charm: Charm = CHARMS[source];
    if (charm.effect === 'value' && charm.when(moment)) modifiers.push({ source, amount: sign * charm.amount });
  }
  return modifiers;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, 0);
}

/** What changes an attacker's blade. Against a face-down card, null, only what holds whichever card it is. */
export function bladeModifiers(card: Card, foeCard: Card | null, { rules, attacker, defender }: Setting): Modifier[] {
  return modifiersOf(rules, attacker.charms, { attacking: true, card, own: attacker, foeCard, foe: defender });
}

function shieldModifiers(card: Card, foeCard: Card, { rules, attacker, defender }: Setting): Modifier[] {
  return modifiersOf(rules, defender.charms, { attacking: false, card, own: defender, foeCard, foe: attacker });
}

/** `lead` is the attacker's. `charms` are those that changed how it is decided. */
function verdictOn(
  lead: number,
  { attacker, defender }: Setting,
): Pick<Working, 'charms' | 'edge'> & { chance: number } {
  const rescue = lead < 0 ? charmWith(attacker.charms, 'near-miss') : undefined;
  if (Math.abs(lead) > amountOf(rescue)) return { chance: Number(lead > 0), charms: [], edge: 0 };

  const taker = lead === 0 && charmWith(defender.charms, 'equal');
  if (taker) return { chance: 0, charms: [taker], edge: 0 };
  const dice = [attacker, defender].map(({ charms }) => charmWith(charms, 'die'));
  const edge = amountOf(dice[0]) - amountOf(dice[1]);
  const charms = [rescue, ...(edge === 0 ? [] : dice)].filter((id) => id !== undefined);
  return { chance: edge === 0 ? DICE_CHANCE : diceChance(edge), charms, edge };
}

/** The one place that says who wins a clash. The rules, the odds, every brain and the engine all ask here. */
export function contest(attacker: Card, defender: Card, lanes: Attack, setting?: Setting): Contest {
  const blade = attackValue(attacker, lanes);
  const shield = defendValue(defender, lanes);
  if (!setting) {
    return { attack: blade, defend: shield, chance: blade === shield ? DICE_CHANCE : Number(blade > shield) };
  }
  const onBlade = bladeModifiers(attacker, defender, setting);
  const onShield = shieldModifiers(defender, attacker, setting);
  const attack = blade + totalOf(onBlade);
  const defend = shield + totalOf(onShield);
  const { chance, charms, edge } = verdictOn(
    setting.rules.includes('reverse') ? defend - attack : attack - defend,
    setting,
  );
  if (onBlade.length + onShield.length + charms.length === 0) return { attack, defend, chance };
  return { attack, defend, chance, working: { attack: onBlade, defend: onShield, charms, edge } };
}

/** Plays a contest out. `rollDice` is called only where dice decide. */
export function settle(
  { attack, defend, chance, working }: Contest,
  rollDice: () => Dice,
): Pick<Clash, 'attack' | 'defend' | 'dice' | 'winner' | 'working'> {
  const dice = chance > 0 && chance < 1 ? rollDice() : null;
  const attackerWins = dice ? attackerWinsDice(dice, working?.edge ?? 0) : chance === 1;
  return { winner: attackerWins ? 'attacker' : 'defender', attack, defend, dice, ...(working && { working }) };
}
