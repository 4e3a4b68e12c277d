import type { Card, CardId, Lane, Triple } from '@shared/battle/card';
import { contest } from '@shared/battle/clash';
import { cardIn, fieldAfter, fieldOutcome, isLegalAttack, mapTriple, rowOf, type Field } from '@shared/battle/field';
import type { Attack, SeenClash } from '@shared/battle/model';
import { inReach } from '@shared/battle/reach';
import { otherSide, type Side } from '@shared/core/terms';
import { RequestError } from '../operation';

/** `place` names the part of the request, for the error. */
export function cardFrom(deck: readonly Card[], id: CardId, place: string): Card {
  const card = deck.find((each) => each.id === id);
  if (!card) throw new RequestError(`${place}: ${JSON.stringify(id)} is not in that side's deck.`);
  return card;
}

export function checkAttack(field: Field, by: Side, attack: Attack, place: string): void {
  if (fieldOutcome(field)) throw new RequestError(`${place}: the battle is already over.`);
  if (isLegalAttack(field, by, attack)) return;
  const { from, to } = attack;
  if (!inReach(from, to)) throw new RequestError(`${place}: ${to} is out of reach from ${from}.`);
  const [role, lane] = cardIn(field[by], from).destroyed ? ['attacker', from] : ['defender', to];
  throw new RequestError(`${place}: the ${role} in the ${lane} lane is already destroyed.`);
}

/** Stands a card in a lane when a clash first shows it, and holds it to that lane afterwards. */
function withShown(field: Field, side: Side, lane: Lane, card: Card, place: string): Field {
  const row = field[side];
  const standing = cardIn(row, lane);
  const name = JSON.stringify(card.id);
  if (side === 'me' || standing.faceUp) {
    if (standing.card === card) return field;
    throw new RequestError(`${place}: the ${lane} lane holds ${JSON.stringify(standing.card.id)}, not ${name}.`);
  }
  if (row.some((placed) => placed.faceUp && placed.card === card)) {
    throw new RequestError(`${place}: ${name} has already been seen in another lane.`);
  }
  return { ...field, [side]: mapTriple(row, (placed, at) => (at === lane ? { ...placed, card } : placed)) };
}

function checkWinner(attacker: Card, defender: Card, { from, to, winner }: SeenClash, place: string): void {
  const { attack, defend, chance } = contest(attacker, defender, { from, to });
  if (chance !== (winner === 'attacker' ? 0 : 1)) return;
  throw new RequestError(
    `${place}: the ${winner} cannot win when an attack of ${attack} meets a defence of ${defend}.`,
  );
}

/** Refuses clashes that the rules could not have produced, or after which it is not my turn. */
export function checkHistory(
  decks: Readonly<Record<Side, readonly Card[]>>,
  mine: Triple<Card>,
  clashes: readonly SeenClash[],
): void {
  // Their face-down cards are never read, so any card can stand for them.
  let field: Field = { me: rowOf(mine), them: rowOf(mine) };
  let turn = clashes[0]?.by ?? 'me';
  clashes.forEach((clash, at) => {
    const place = `clashes[${at}]`;
    const { by, from, to } = clash;
    if (by !== turn) throw new RequestError(`${place}.by: turns alternate, and this one belongs to "${turn}".`);
    checkAttack(field, by, clash, place);
    turn = otherSide(by);
    const attacker = cardFrom(decks[by], clash.attacker, `${place}.attacker`);
    const defender = cardFrom(decks[turn], clash.defender, `${place}.defender`);
    field = withShown(field, by, from, attacker, `${place}.attacker`);
    field = withShown(field, turn, to, defender, `${place}.defender`);
    checkWinner(attacker, defender, clash, `${place}.winner`);
    field = fieldAfter(field, clash);
  });
  if (fieldOutcome(field)) throw new RequestError('clashes: the battle is already over.');
  if (turn !== 'me') throw new RequestError('clashes: it is not my turn.');
}
