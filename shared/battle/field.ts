import { otherSide, type Outcome, type Side } from '../core/terms';
import { LANES, type Card, type Lane, type Triple } from './card';
import { contest, settle } from './clash';
import type { Attack, Clash, SeenClash } from './model';
import { inReach } from './reach';

export interface PlacedCard {
  readonly card: Card;
  readonly faceUp: boolean;
  readonly destroyed: boolean;
}

export type Row = Triple<PlacedCard>;

/** Both rows, once placed. The cards need not be in the Full Deck. */
export type Field = Readonly<Record<Side, Row>>;

export function mapTriple<T, U>(triple: Triple<T>, change: (item: T, lane: Lane) => U): Triple<U> {
  return [change(triple[0], 'left'), change(triple[1], 'center'), change(triple[2], 'right')];
}

export function rowOf(cards: Triple<Card>): Row {
  return mapTriple(cards, (card) => ({ card, faceUp: false, destroyed: false }));
}

export function cardIn(row: Row, lane: Lane): PlacedCard {
  return row[LANES.indexOf(lane)];
}

export function standingLanes(row: Row): Lane[] {
  return LANES.filter((_, index) => !row[index].destroyed);
}

export function legalAttacks(field: Field, by: Side): Attack[] {
  const targets = standingLanes(field[otherSide(by)]);
  return standingLanes(field[by]).flatMap((from) =>
    targets.filter((to) => inReach(from, to)).map((to) => ({ from, to })),
  );
}

export function isLegalAttack(field: Field, by: Side, { from, to }: Attack): boolean {
  return legalAttacks(field, by).some((legal) => legal.from === from && legal.to === to);
}

/** Settles a legal attack. `rollDice` gives the attacker's die and the defender's, and is called on equal values only. */
export function clashOf(
  field: Field,
  by: Side,
  { from, to }: Attack,
  rollDice: () => readonly [number, number],
): Clash {
  const attacker = cardIn(field[by], from).card;
  const defender = cardIn(field[otherSide(by)], to).card;
  const settled = settle(contest(attacker, defender, { from, to }), rollDice);
  return { by, from, to, attacker: attacker.id, defender: defender.id, ...settled };
}

export function clashWinner({ by, winner }: SeenClash): Side {
  return winner === 'attacker' ? by : otherSide(by);
}

export function fieldAfter(field: Field, clash: SeenClash): Field {
  const rowAfter = (side: Side): Row => {
    const fought = side === clash.by ? clash.from : clash.to;
    const destroyed = clashWinner(clash) !== side;
    return mapTriple(field[side], (placed, lane) =>
      lane === fought ? { card: placed.card, faceUp: true, destroyed } : placed,
    );
  };
  return { me: rowAfter('me'), them: rowAfter('them') };
}

/** For `me`. Null while the battle goes on. */
export function fieldOutcome(field: Field): Outcome | null {
  if (standingLanes(field.them).length === 0) return 'win';
  if (standingLanes(field.me).length === 0) return 'loss';
  // Reach is mutual, and only two lone cards in opposite corners are out of it.
  return legalAttacks(field, 'me').length === 0 ? 'tie' : null;
}
