import { otherSide, outcomeFor, seenFrom, type Side } from '../core/terms';
import type { Triple } from './card';
import { attackValue, contest } from './clash';
import { cardIn, fieldOutcome, legalAttacks, mapTriple, type Row } from './field';
import type {
  BattleEvent,
  BattleKnowledge,
  BattleSetup,
  BattleView,
  LegalAttack,
  ShownBattleEvent,
  Slot,
} from './model';
import { fieldOf, sortedDeck, type BattleTable } from './table';

function slotsOf(row: Row | null, known: boolean): Triple<Slot> | null {
  return (
    row && mapTriple(row, ({ card, faceUp, destroyed }) => ({ card: known || faceUp ? card : null, faceUp, destroyed }))
  );
}

/** Between the last clash and the event that ends the battle, it is nobody's turn. */
function turnOf(table: BattleTable): Side | null {
  return table.turn && fieldOutcome(fieldOf(table)) === null ? table.turn : null;
}

function attacksOf(table: BattleTable, seat: Side): LegalAttack[] {
  const field = fieldOf(table);
  return legalAttacks(field, seat).map((lanes) => {
    const { card } = cardIn(field[seat], lanes.from);
    const target = cardIn(field[otherSide(seat)], lanes.to);
    if (!target.faceUp) return { ...lanes, attack: attackValue(card, lanes), defend: null };
    const { attack, defend } = contest(card, target.card, lanes);
    return { ...lanes, attack, defend };
  });
}

/** The stakes, like the exchange, are those of the profile's seat. The other seat is not told its collection. */
function setupFrom(seat: Side, setup: BattleSetup): BattleSetup {
  if (seat === 'me') return setup;
  const { deck, theirDeck, cards } = setup;
  return { ...setup, deck: theirDeck, theirDeck: deck, cards: { me: cards.them, them: cards.me }, stakes: null };
}

export function view(table: BattleTable, seat: Side, reveal: boolean): BattleView {
  const { setup, phase, hands, rows, first, clashes, outcome, conceded, exchange } = table;
  const turn = turnOf(table);
  return {
    setup: setupFrom(seat, setup),
    phase,
    hand: hands[seat],
    rows: { me: slotsOf(rows[seat], true), them: slotsOf(rows[otherSide(seat)], reveal || outcome !== null) },
    first: first && seenFrom(seat, first),
    turn: turn && seenFrom(seat, turn),
    attacks: turn === seat ? attacksOf(table, seat) : [],
    clashes: clashes.map((clash) => ({ ...clash, by: seenFrom(seat, clash.by) })),
    outcome: outcome && outcomeFor(seat, outcome),
    conceded,
    exchange,
  };
}

export function show(event: BattleEvent, seat: Side): ShownBattleEvent {
  switch (event.type) {
    case 'dealt':
      return { type: 'dealt' };
    case 'placed':
      return { type: 'placed', side: seenFrom(seat, event.side) };
    case 'coin':
      return { ...event, first: seenFrom(seat, event.first) };
    case 'clash':
      return { ...event, by: seenFrom(seat, event.by) };
    case 'ended':
      return { ...event, outcome: outcomeFor(seat, event.outcome) };
    default:
      return event;
  }
}

function taskOf(table: BattleTable, seat: Side): BattleKnowledge['task'] {
  // The rival's task does not wait for the player's lineup, so it can think during the pick.
  if (table.phase === 'pick') return table.rows[seat] ? null : 'place';
  return turnOf(table) === seat ? 'attack' : null;
}

export function knowledge(table: BattleTable, seat: Side): BattleKnowledge {
  const row = table.rows[seat];
  return {
    task: taskOf(table, seat),
    theirLevel: seat === 'me' ? table.setup.level : undefined,
    deck: sortedDeck(table, seat),
    theirDeck: sortedDeck(table, otherSide(seat)),
    hand: table.hands[seat],
    lineup: row && mapTriple(row, ({ card }) => card.id),
    clashes: table.clashes.map(({ by, from, to, attacker, defender, winner }) => ({
      by: seenFrom(seat, by),
      from,
      to,
      attacker,
      defender,
      winner,
    })),
  };
}
