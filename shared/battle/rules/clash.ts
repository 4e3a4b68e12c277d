import { LANES, type Card } from '../content/card';
import type { Held, Kit, Source } from '../effects/kit';
import { directionsOf, type Terms } from '../effects/table-rules';
import type { Army, Bonus, Meeting, Stance } from '../effects/vocabulary';
import type { Attack, Clash, Modifier, Working } from './model';

/** The attacker's die and the defender's. */
export type Dice = readonly [number, number];

const FACES = [1, 2, 3, 4, 5, 6];

/** `edge` is what effects add to the attacker's die, less the defender's. The defender wins if they are equal too. */
const attackerWinsDice = ([attacker, defender]: Dice, edge: number): boolean => attacker + edge > defender;

function diceChance(edge: number): number {
  const wins = FACES.flatMap((attacker) => FACES.filter((defender) => attackerWinsDice([attacker, defender], edge)));
  return wins.length / FACES.length ** 2;
}

/** The attacker's chance on equal values. */
export const DICE_CHANCE = diceChance(0);

export interface Contest {
  /** The two values that meet, after marks, bonuses and penalties. */
  readonly attack: number;
  readonly defend: number;
  /** The attacker's. Strictly between 0 and 1 where dice decide. */
  readonly chance: number;
  /** Only where an effect had a part. */
  readonly working?: Working;
}

/** The printed blade that an attack uses. */
export function attackValue(attacker: Card, { from, to }: Attack): number {
  return attacker.attack[LANES.indexOf(directionsOf(from, to).attack)];
}

export function defendValue(defender: Card, { from, to }: Attack): number {
  return defender.defend[LANES.indexOf(directionsOf(from, to).defend)];
}

/** A Classic clash, which its two cards decide. */
export function contest(attacker: Card, defender: Card, lanes: Attack): Contest {
  const [attack, defend] = [attackValue(attacker, lanes), defendValue(defender, lanes)];
  return { attack, defend, chance: attack === defend ? DICE_CHANCE : Number(attack > defend) };
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, 0);
}

export interface Fighter extends Stance {
  readonly card: Card;
  readonly kit: Kit;
  readonly army: Army & Line & { readonly foe: Line };
}

interface Line {
  readonly row: readonly Fighter[];
  /** False only if none of its cards has an aura. */
  readonly hasAuras: boolean;
}

/** Which of a card's three values faces the other card. */
export const facing = (own: Stance, foe: Stance): number => 1 + Math.sign(foe.lane - own.lane);

function sumOf(bonuses: readonly Held<Bonus>[], scene: Meeting, sign: number, list?: Modifier[]): number {
  let total = 0;
  for (let at = 0; at < bonuses.length; at++) {
    const counts = bonuses[at].when(scene);
    if (!counts) continue;
    const amount = sign * bonuses[at].amount * (counts === true ? 1 : counts);
    list?.push({ source: bonuses[at].source, amount });
    total += amount;
  }
  return total;
}

/**
 * What marks and effects add to a card's value, with each part put in `list`. A bonus always helps, so under Reverse
 * the signs turn. With `foeCard` null it is only what holds whichever card the foe is.
 */
export function bonusOf(
  own: Fighter,
  foe: Fighter,
  foeCard: Card | null,
  attacking: boolean,
  list?: Modifier[],
): number {
  const { kit, card, army, marks } = own;
  const sign = kit.traits.reverse ? -1 : 1;
  let total = marks === 0 ? 0 : sign * marks;
  if (marks !== 0) list?.push({ source: 'marks', amount: total });
  if (kit.values.length > 0)
    total += sumOf(kit.values, { own, card, foe, foeCard, attacking, holder: own, margin: 0 }, sign, list);
  if (!army.hasAuras && !army.foe.hasAuras) return total;
  for (let at = 0; at < 2 * LANES.length; at++) {
    const holder = at < LANES.length ? army.row[at] : army.foe.row[at - LANES.length];
    if (holder.kit.auras.length === 0 || holder.destroyed || !holder.faceUp) continue;
    total += sumOf(holder.kit.auras, { own, card, foe, foeCard, attacking, holder, margin: 0 }, sign, list);
  }
  return total;
}

export function bladeOf(attacker: Fighter, defender: Fighter, list?: Modifier[]): number {
  return attacker.card.attack[facing(attacker, defender)] + bonusOf(attacker, defender, defender.card, true, list);
}

export function shieldOf(defender: Fighter, attacker: Fighter, list?: Modifier[]): number {
  return defender.card.defend[facing(defender, attacker)] + bonusOf(defender, attacker, attacker.card, false, list);
}

/** The one place that says who wins a clash. `gap` is the blade less the shield, and `told` gets what else decided. */
export function chanceAt(gap: number, kit: Kit, other: Kit, terms?: Terms, told?: Source[]): number {
  const lead = kit.traits.reverse ? -gap : gap;
  const rescues = kit.traits['near-miss'];
  if (lead > 0 || -lead > rescues) return Number(lead > 0);
  const isHeld = lead === 0 && other.traits.equal > 0;
  if (isHeld && (!rescues || terms?.oldCharms)) {
    told?.push(other.sourceOf('equal')!);
    return 0;
  }
  if (lead < 0 || isHeld) told?.push(kit.sourceOf('near-miss')!);
  const edge = kit.traits.die - other.traits.die;
  if (edge === 0) return DICE_CHANCE;
  told?.push(...[kit, other].flatMap((each) => each.sourceOf('die') ?? []));
  return diceChance(edge);
}

export function chanceOf(attacker: Fighter, defender: Fighter, terms?: Terms): number {
  return chanceAt(bladeOf(attacker, defender) - shieldOf(defender, attacker), attacker.kit, defender.kit, terms);
}

/** The same, with its working. */
export function contestOf(attacker: Fighter, defender: Fighter, terms?: Terms): Contest {
  const parts: { attack: Modifier[]; defend: Modifier[]; charms: Source[] } = { attack: [], defend: [], charms: [] };
  const [attack, defend] = [bladeOf(attacker, defender, parts.attack), shieldOf(defender, attacker, parts.defend)];
  const chance = chanceAt(attack - defend, attacker.kit, defender.kit, terms, parts.charms);
  if (Object.values(parts).every(({ length }) => length === 0)) return { attack, defend, chance };
  const edge = chance > 0 && chance < 1 ? attacker.kit.traits.die - defender.kit.traits.die : 0;
  return { attack, defend, chance, working: { ...parts, edge } };
}

export type Settled = Pick<Clash, 'attack' | 'defend' | 'dice' | 'winner' | 'working'>;

/** Plays a contest out. `rollDice` is called only where dice decide. */
export function settle({ attack, defend, chance, working }: Contest, rollDice: () => Dice): Settled {
  const dice = chance > 0 && chance < 1 ? rollDice() : null;
  const attackerWins = dice ? attackerWinsDice(dice, working?.edge ?? 0) : chance === 1;
  return { winner: attackerWins ? 'attacker' : 'defender', attack, defend, dice, ...(working && { working }) };
}
