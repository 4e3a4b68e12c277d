import { otherSide, type Side } from '../core/terms';
import type { Card, CardId, Triple } from './card';
import { cardById } from './catalog';
import { cardIn, fieldOutcome, legalAttacks, mapTriple, type Row } from './field';
import type { BattleEvent, BattleKnowledge, BattleView, LegalAttack, ShownBattleEvent, Slot } from './model';
import { attackValue, defendValue } from './reach';
import { fieldOf, type BattleTable } from './table';

function slotsOf(row: Row | null, known: boolean): Triple<Slot> | null {
  return (
    row && mapTriple(row, ({ card, faceUp, destroyed }) => ({ card: known || faceUp ? card : null, faceUp, destroyed }))
  );
}

/** Between the last clash and the event that ends the battle, it is nobody's turn. */
function turnOf(table: BattleTable): Side | null {
  return table.turn && fieldOutcome(fieldOf(table)) === null ? table.turn : null;
}

function playerAttacks(table: BattleTable): LegalAttack[] {
  const field = fieldOf(table);
  return legalAttacks(field, 'me').map(({ from, to }) => {
    const target = cardIn(field.them, to);
    const attack = attackValue(cardIn(field.me, from).card, from, to);
    return { from, to, attack, defend: target.faceUp ? defendValue(target.card, from, to) : null };
  });
}

export function view(table: BattleTable, reveal: boolean): BattleView {
  const { setup, phase, hands, rows, first, clashes, outcome, conceded, exchange } = table;
  const turn = turnOf(table);
  return {
    setup,
    phase,
    hand: hands.me,
    rows: { me: slotsOf(rows.me, true), them: slotsOf(rows.them, reveal || outcome !== null) },
    first,
    turn,
    attacks: turn === 'me' ? playerAttacks(table) : [],
    clashes,
    outcome,
    conceded,
    exchange,
  };
}

export function show(event: BattleEvent): ShownBattleEvent {
  if (event.type === 'dealt') return { type: 'dealt' };
  return event.type === 'placed' ? { type: 'placed', side: event.side } : event;
}

function deckCards(deck: readonly CardId[]): Card[] {
  return [...deck]
    .sort()
    .map(cardById)
    .map(({ id, attack, defend }) => ({ id, attack, defend }));
}

function taskOf(table: BattleTable, side: Side): BattleKnowledge['task'] {
  // The rival's task does not wait for the player's lineup, so it can think during the pick.
  if (table.phase === 'pick') return table.rows[side] ? null : 'place';
  return turnOf(table) === side ? 'attack' : null;
}

export function knowledge(table: BattleTable, side: Side): BattleKnowledge {
  const decks = { me: table.setup.deck, them: table.setup.theirDeck };
  const row = table.rows[side];
  return {
    task: taskOf(table, side),
    deck: deckCards(decks[side]),
    theirDeck: deckCards(decks[otherSide(side)]),
    hand: table.hands[side],
    lineup: row && mapTriple(row, ({ card }) => card.id),
    clashes: table.clashes.map(({ by, from, to, attacker, defender, winner }) => ({
      by: by === side ? 'me' : 'them',
      from,
      to,
      attacker,
      defender,
      winner,
    })),
  };
}
