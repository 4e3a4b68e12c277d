import { otherSide, SIDES, type Outcome, type Side } from '../../core/terms';
import { LANES, type Card, type Lane, type Triple } from '../content/card';
import { kitOf } from '../effects/kit';
import type { Terms } from '../effects/table-rules';
import { contestOf, settle, type Contest, type Dice } from './clash';
import {
  Fight,
  FIRST_CALL,
  laneOf,
  spotOf,
  startersUnder,
  UNKNOWN,
  type Field,
  type PlacedCard,
  type Play,
  type Team,
} from './fight';
import type { Attack, BattleEvent, FieldEvent, FieldMove, SeenClash, SeenField, Slot } from './model';

export type { Field, PlacedCard };
export type Row = Triple<PlacedCard>;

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

export function moveOf(team: Team, play: Play): FieldMove {
  const lane = LANES[laneOf(play)];
  if (play < FIRST_CALL) return { type: 'attack', from: LANES[spotOf(play)], to: lane };
  return { type: 'call', card: team.at(spotOf(play)).card.id, lane };
}

/** Undefined for a move that is not legal. */
function playOf({ mover, plays }: Fight, move: FieldMove): Play | undefined {
  const lane = LANES.indexOf(move.type === 'call' ? move.lane : move.to);
  return plays.find((play) => {
    if (laneOf(play) !== lane || play < FIRST_CALL !== (move.type === 'attack')) return false;
    return move.type === 'call' ? mover.at(spotOf(play)).card.id === move.card : LANES[spotOf(play)] === move.from;
  });
}

/** A card that the field does not show is taken to have no talent. */
export function legalMoves(field: SeenField, by: Side): FieldMove[] {
  const { mover, plays } = Fight.on(field, by);
  return plays.map((play) => moveOf(mover, play));
}

export function legalAttacks(field: SeenField, by: Side): Attack[] {
  return legalMoves(field, by).flatMap((move) => (move.type === 'attack' ? { from: move.from, to: move.to } : []));
}

export function isLegal(field: SeenField, by: Side, move: FieldMove): boolean {
  return playOf(Fight.on(field, by), move) !== undefined;
}

export function contestOn(field: SeenField, by: Side, { from, to }: Attack): Contest {
  const { row, foe } = Fight.on(field, by).mover;
  return contestOf(row[LANES.indexOf(from)], foe.row[LANES.indexOf(to)], field.terms);
}

export function clashChance(field: SeenField, by: Side, attack: Attack): number {
  return contestOn(field, by, attack).chance;
}

export function clashWinner({ by, winner }: SeenClash): Side {
  return winner === 'attacker' ? by : otherSide(by);
}

/** All that follows from a move or from the coin. */
export interface Turn {
  readonly events: readonly FieldEvent[];
  readonly field: Field;
  /** Null once the battle has an outcome, which is that for `me`. */
  readonly next: Side | null;
  readonly outcome: Outcome | null;
}

function recorded(fight: Fight, happen: () => void): Turn {
  const events = (fight.events = []);
  happen();
  const isOver = fight.plays.length === 0;
  return {
    events,
    field: fight.field(),
    next: isOver ? null : fight.mover.side,
    outcome: isOver ? fight.outcome() : null,
  };
}

/** The move must be legal. `rollDice` is called only where dice decide. */
export function turnAfter(field: Field, by: Side, move: FieldMove, rollDice: () => Dice): Turn {
  const fight = Fight.on(field, by);
  const settled = move.type === 'attack' ? settle(contestOn(field, by, move), rollDice) : undefined;
  return recorded(fight, () => fight.make(playOf(fight, move)!, settled?.winner === 'attacker', settled));
}

export interface Branch extends Turn {
  readonly chance: number;
}

/** One roll stands for all that the attacker wins, and one for all that it loses. */
const WINNING_ROLL = [5, 2] as const;
const LOSING_ROLL = [2, 5] as const;

/** The ways in which a legal move can go: two where dice decide, and otherwise one. */
export function branchesOf(field: Field, by: Side, move: FieldMove): Branch[] {
  const chance = move.type === 'attack' ? clashChance(field, by, move) : 1;
  return [
    { chance, roll: WINNING_ROLL },
    { chance: 1 - chance, roll: LOSING_ROLL },
  ].flatMap(({ chance, roll }) => (chance > 0 ? { chance, ...turnAfter(field, by, move, () => roll) } : []));
}

export function afterEvent(field: Field, event: FieldEvent): Field {
  const fight = Fight.on(field);
  fight.apply(event);
  return fight.field();
}

/** In Classic, where a clash is all of a turn. */
export function fieldAfter(field: Field, clash: SeenClash): Field {
  return afterEvent(field, { type: 'clash', attack: 0, defend: 0, dice: null, ...clash });
}

/** For `me`, between turns. Null while the battle goes on. */
export function fieldOutcome(field: SeenField): Outcome | null {
  const fight = Fight.on(field);
  const goesOn = SIDES.every((side) => fight[side].left > 0) && SIDES.some((side) => fight[side].plays().length > 0);
  return goesOn ? null : fight.outcome();
}

/** As it is seen from across the table, unless it is `known`. */
export function slotOf(placed: Slot, known: boolean): Slot {
  return { ...placed, card: (known || placed.faceUp) && !placed.vacated ? placed.card : null };
}

/** Before the coin. Each side's cards are its row, and then its reserve. */
export function placedField(terms: Terms | undefined, cards: Record<Side, readonly Card[]>): Field {
  const row = (side: Side): Row => mapTriple([0, 1, 2], (lane) => faceDown(cards[side][lane]));
  const waiting = (side: Side): PlacedCard[] => cards[side].slice(LANES.length).map(faceDown);
  const reserves = kitOf(terms).traits.reserves > 0 && { me: waiting('me'), them: waiting('them') };
  return { me: row('me'), them: row('them'), ...(terms && { terms }), ...(reserves && { reserves }) };
}

/** The same with no card known, for a search to deal to. */
export function blankField(terms: Terms | undefined): Field {
  const blanks = (side: Side): Card[] => Array<Card>(kitOf(terms, side).handSize).fill(UNKNOWN);
  return placedField(terms, { me: blanks('me'), them: blanks('them') });
}

/** From the coin, which is not among its events, to the first move. */
export function opening(field: Field, first: Side): Turn {
  const fight = Fight.on(field, first);
  return recorded(fight, () => fight.begin());
}

export function coinEvent(terms: Terms | undefined, first: Side): BattleEvent {
  const charm = startersUnder(terms).length === 1 && kitOf(terms, first).sourceOf('coin');
  return { type: 'coin', first, ...(charm && { charm }) };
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
