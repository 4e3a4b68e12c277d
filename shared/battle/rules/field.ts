import { otherSide, SIDES, type Outcome, type Side } from '../../core/terms';
import { LANES, RESERVE_SIZE, type Card, type Lane, type Triple } from '../content/card';
import { revealsAfterCoin, riggedCoin, type Reveal } from '../effects/opening';
import { inReach, type Terms } from '../effects/table-rules';
import { contest, settle, type Contest, type Party, type Setting } from './clash';
import type { Attack, BattleEvent, Call, Clash, FieldMove, SeenClash, SeenField, Slot } from './model';

export interface PlacedCard extends Slot {
  readonly card: Card;
}

export type Row = Triple<PlacedCard>;

/** Both rows, once placed. The cards need not be in the Full Deck. */
export type Field = SeenField<PlacedCard>;

export function mapTriple<T, U>(triple: Triple<T>, change: (item: T, lane: Lane) => U): Triple<U> {
  return [change(triple[0], 'left'), change(triple[1], 'center'), change(triple[2], 'right')];
}

export function faceDown(card: Card): PlacedCard {
  return { card, faceUp: false, destroyed: false };
}

export function rowOf(cards: Triple<Card>): Row {
  return mapTriple(cards, faceDown);
}

export function cardIn<Held extends Slot>(row: Triple<Held>, lane: Lane): Held {
  return row[LANES.indexOf(lane)];
}

export function standingLanes(row: Triple<Slot>): Lane[] {
  return LANES.filter((_, index) => !row[index].destroyed);
}

export function reserveOf<Held extends Slot>({ reserves }: SeenField<Held>, side: Side): readonly Held[] {
  return reserves?.[side] ?? [];
}

/** On the board and in reserve. */
export function cardsLeft(field: SeenField, side: Side): number {
  return standingLanes(field[side]).length + reserveOf(field, side).length;
}

export function legalAttacks(field: SeenField, by: Side): Attack[] {
  const targets = standingLanes(field[otherSide(by)]);
  return standingLanes(field[by]).flatMap((from) =>
    targets.filter((to) => inReach(from, to, field.terms?.rules)).map((to) => ({ from, to })),
  );
}

export function legalCalls(field: Field, by: Side): Call[] {
  const empty = LANES.filter((lane) => cardIn(field[by], lane).destroyed);
  return reserveOf(field, by).flatMap(({ card }) => empty.map((lane) => ({ card: card.id, lane })));
}

/** The one list of what a side may do on its turn. A side with nothing in it is passed over. */
export function legalMoves(field: Field, by: Side): FieldMove[] {
  return [
    ...legalAttacks(field, by).map((attack) => ({ type: 'attack', ...attack }) as const),
    ...legalCalls(field, by).map((call) => ({ type: 'call', ...call }) as const),
  ];
}

export function isLegalAttack(field: SeenField, by: Side, { from, to }: Attack): boolean {
  return legalAttacks(field, by).some((legal) => legal.from === from && legal.to === to);
}

export function isLegalCall(field: Field, by: Side, { card, lane }: Call): boolean {
  return legalCalls(field, by).some((legal) => legal.card === card && legal.lane === lane);
}

/** It reads no card, so both sides work out the same. */
export function settingOf(field: SeenField, by: Side, { from, to }: Attack): Setting | undefined {
  const { terms } = field;
  if (!terms) return undefined;
  const fielded = LANES.length + (terms.rules.includes('reserves') ? RESERVE_SIZE : 0);
  const party = (side: Side, lane: Lane): Party => {
    const { faceUp, called = false, blooded = false } = cardIn(field[side], lane);
    const counts = { standing: standingLanes(field[side]).length, fallen: fielded - cardsLeft(field, side) };
    return { lane, faceUp, called, blooded, ...counts, charms: terms.charms[side] };
  };
  return { rules: terms.rules, attacker: party(by, from), defender: party(otherSide(by), to) };
}

export function contestOn(field: Field, by: Side, attack: Attack): Contest {
  const [attacker, defender] = [cardIn(field[by], attack.from), cardIn(field[otherSide(by)], attack.to)];
  return contest(attacker.card, defender.card, attack, settingOf(field, by, attack));
}

/** Settles a legal attack. `rollDice` gives the attacker's die and the defender's, and is called only where dice decide. */
export function clashOf(
  field: Field,
  by: Side,
  { from, to }: Attack,
  rollDice: () => readonly [number, number],
): Clash {
  const attacker = cardIn(field[by], from).card.id;
  const defender = cardIn(field[otherSide(by)], to).card.id;
  return { by, from, to, attacker, defender, ...settle(contestOn(field, by, { from, to }), rollDice) };
}

export function clashWinner({ by, winner }: SeenClash): Side {
  return winner === 'attacker' ? by : otherSide(by);
}

export function fieldAfter(field: Field, clash: SeenClash): Field {
  const rowAfter = (side: Side): Row => {
    const fought = side === clash.by ? clash.from : clash.to;
    const destroyed = clashWinner(clash) !== side;
    const mark = field.terms && !destroyed && { blooded: true };
    return mapTriple(field[side], (placed, lane) =>
      lane === fought ? { ...placed, faceUp: true, destroyed, ...mark } : placed,
    );
  };
  return { ...field, me: rowAfter('me'), them: rowAfter('them') };
}

function withSide(field: Field, side: Side, row: Row, reserve: readonly PlacedCard[]): Field {
  return { ...field, [side]: row, ...(field.reserves && { reserves: { ...field.reserves, [side]: reserve } }) };
}

/** A card that was face up in reserve stays so. Throws for a call that only a damaged record can hold. */
export function fieldAfterCall(field: Field, by: Side, call: Call): Field {
  if (!isLegalCall(field, by, call)) throw new RangeError(`The card "${call.card}" cannot be called`);
  const waiting = reserveOf(field, by);
  const called = waiting.find(({ card }) => card.id === call.card)!;
  const row = mapTriple(field[by], (placed, lane) => (lane === call.lane ? { ...called, called: true } : placed));
  return withSide(field, by, row, waiting.toSpliced(waiting.indexOf(called), 1));
}

export function fieldAfterReveal(field: Field, { side, lanes, reserves }: Reveal): Field {
  const turned = (placed: PlacedCard, turns: boolean): PlacedCard => (turns ? { ...placed, faceUp: true } : placed);
  const row = mapTriple(field[side], (placed, lane) => turned(placed, lanes.includes(lane)));
  const reserve = reserveOf(field, side).map((waiting) => turned(waiting, reserves));
  return withSide(field, side, row, reserve);
}

/** For `me`. Null while the battle goes on. */
export function fieldOutcome(field: Field): Outcome | null {
  if (cardsLeft(field, 'them') === 0) return 'win';
  if (cardsLeft(field, 'me') === 0) return 'loss';
  return SIDES.some((side) => legalMoves(field, side).length > 0) ? null : 'tie';
}

/** Who moves after `by` has, in a battle that goes on. */
export function nextToMove(field: Field, by: Side): Side {
  return legalMoves(field, otherSide(by)).length > 0 ? otherSide(by) : by;
}

/** As it is seen from across the table, unless it is `known`. */
export function slotOf(placed: Slot, known: boolean): Slot {
  return { ...placed, card: known || placed.faceUp ? placed.card : null };
}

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

/** Before the first move. Each side's cards are its row, and then its reserve. */
export function openingField(
  terms: Terms | undefined,
  { me, them }: Record<Side, readonly Card[]>,
  first: Side,
): Field {
  const rows = { me: rowOf([me[0], me[1], me[2]]), them: rowOf([them[0], them[1], them[2]]) };
  if (!terms) return rows;
  const reserves = { me: me.slice(LANES.length).map(faceDown), them: them.slice(LANES.length).map(faceDown) };
  const placed: Field = { ...rows, terms, ...(terms.rules.includes('reserves') && { reserves }) };
  return revealsAfterCoin(terms, first).reduce(fieldAfterReveal, placed);
}

export function eventsOfCoin(terms: Terms | undefined, first: Side): BattleEvent[] {
  const reveals = terms ? revealsAfterCoin(terms, first) : [];
  const coin: BattleEvent = { type: 'coin', first, ...(terms && riggedCoin(terms)) };
  return [coin, ...reveals.map((reveal) => ({ type: 'revealed', ...reveal }) as const)];
}

/** The field that I see, with their cards for its lanes and then its reserve. */
export function supposedField(field: SeenField, theirs: readonly Card[]): Field {
  const holding = (slot: Slot, at: number): PlacedCard => ({ ...slot, card: theirs[at] });
  const reserves = field.reserves && {
    me: field.reserves.me,
    them: field.reserves.them.map((slot, at) => holding(slot, LANES.length + at)),
  };
  const them = mapTriple([0, 1, 2], (lane) => holding(field.them[lane], lane));
  return { ...field, them, ...(reserves && { reserves }) } as Field;
}
