import { CLASSIC, otherSide, type Level, type Side } from '../../core/terms';
import { byId, frozenCards, HAND_SIZE, type Card, type CardId, type TypedCard } from '../content/card';
import type { RivalId } from '../content/rivals';
import { inRuleOrder, TABLE_RULES_VARIANT, termsOf, type TableRule } from '../effects/table-rules';
import {
  faceDown,
  fieldAfter,
  fieldAfterCall,
  fieldAfterReveal,
  mapTriple,
  rowOf,
  type Field,
  type PlacedCard,
  type Row,
} from './field';
import type { BattleEvent, BattlePhase, BattleSetup, Exchange, Lineup, PublicTable } from './model';

/** Everything about a battle, secrets included. */
export interface BattleTable extends PublicTable {
  readonly hands: Readonly<Record<Side, readonly Card[]>>;
  readonly rows: Readonly<Record<Side, Row | null>>;
  /** Under Reserves, from the coin on. */
  readonly reserves?: Field['reserves'];
}

/** A battle without stakes between these two decks, which it freezes. */
export function setupOf(
  rivalId: RivalId,
  level: Level,
  decks: Readonly<Record<Side, readonly TypedCard[]>>,
): BattleSetup {
  const ids = (side: Side): CardId[] => decks[side].map(({ id }) => id);
  return {
    variant: CLASSIC,
    tableRules: [],
    rivalId,
    level,
    deck: ids('me'),
    theirDeck: ids('them'),
    cards: { me: frozenCards(decks.me), them: frozenCards(decks.them) },
    stakes: null,
  };
}

/** The same battle under these table rules. With none it stays Classic. */
export function underRules(setup: BattleSetup, rules: readonly TableRule[]): BattleSetup {
  return rules.length > 0 ? { ...setup, variant: TABLE_RULES_VARIANT, tableRules: inRuleOrder(rules) } : setup;
}

export function lay(setup: BattleSetup): BattleTable {
  return {
    setup,
    phase: 'pick',
    hands: { me: [], them: [] },
    rows: { me: null, them: null },
    first: null,
    turn: null,
    clashes: [],
    outcome: null,
    conceded: false,
    exchange: {
      scored: null,
      freed: [],
      offer: [],
      prize: null,
      declined: false,
      gift: null,
      captured: null,
      sentHome: null,
      reason: null,
    },
  };
}

/** Sorted, so that a deal or a decision depends on the cards, and not on the order in which they were won. */
export function sortedDeck({ setup }: BattleTable, side: Side): Card[] {
  const sorted = setup.cards[side].toSorted(byId);
  return termsOf(setup) ? sorted : sorted.map(({ id, attack, defend }) => ({ id, attack, defend }));
}

/** Throws before both sides have placed, which only a damaged record can ask for. */
export function fieldOf({ setup, rows: { me, them }, reserves }: BattleTable): Field {
  if (!me || !them) throw new RangeError('Both sides must place before a clash');
  const terms = termsOf(setup);
  return { me, them, ...(terms && { terms }), ...(reserves && { reserves }) };
}

function withField(table: BattleTable, { me, them, reserves }: Field): BattleTable {
  return { ...table, rows: { me, them }, ...(reserves && { reserves }) };
}

function withReserves(table: BattleTable): BattleTable {
  if (!table.setup.tableRules.includes('reserves')) return table;
  const field = fieldOf(table);
  const waiting = (side: Side): PlacedCard[] =>
    table.hands[side].filter((drawn) => field[side].every(({ card }) => card !== drawn)).map(faceDown);
  return { ...table, reserves: { me: waiting('me'), them: waiting('them') } };
}

function rowFromHand(hand: readonly Card[], lineup: Lineup): Row {
  return rowOf(
    mapTriple(lineup, (id) => {
      const card = hand.find((drawn) => drawn.id === id);
      if (!card) throw new RangeError(`The card "${id}" was placed but never drawn`);
      return card;
    }),
  );
}

function exchanged(table: BattleTable, phase: BattlePhase, change: Partial<Exchange>): BattleTable {
  return { ...table, phase, exchange: { ...table.exchange, ...change } };
}

export function evolve(table: BattleTable, event: BattleEvent): BattleTable {
  switch (event.type) {
    case 'dealt':
      return { ...table, hands: event.hands };
    case 'placed':
      return { ...table, rows: { ...table.rows, [event.side]: rowFromHand(table.hands[event.side], event.lineup) } };
    case 'coin':
      return { ...withReserves(table), phase: 'battle', first: event.first, turn: event.first };
    case 'revealed':
      return withField(table, fieldAfterReveal(fieldOf(table), event));
    case 'clash': {
      if (table.clashes.length === 2 * HAND_SIZE) throw new RangeError('No card is left to clash');
      const { by, from, to, attacker, defender, winner, attack, defend, dice, working } = event;
      const clash = { by, from, to, attacker, defender, winner, attack, defend, dice, ...(working && { working }) };
      const fought = withField(table, fieldAfter(fieldOf(table), event));
      return { ...fought, turn: otherSide(by), clashes: [...table.clashes, clash] };
    }
    case 'called':
      return { ...withField(table, fieldAfterCall(fieldOf(table), event.by, event)), turn: otherSide(event.by) };
    case 'passed':
      return { ...table, turn: otherSide(event.side) };
    case 'ended':
      return { ...table, phase: 'exchange', turn: null, outcome: event.outcome, conceded: event.conceded };
    case 'scored': {
      const { before, after, opened, lossRun } = event;
      return exchanged(table, 'exchange', { scored: { before, after, opened, lossRun } });
    }
    case 'freed':
      return exchanged(table, 'exchange', { freed: event.cards });
    case 'offered':
      return exchanged(table, 'exchange', { offer: event.cards });
    case 'prize':
      return exchanged(table, 'over', { prize: event.card, declined: event.card === null });
    case 'gift':
      return exchanged(table, 'over', { gift: event.card });
    case 'captured':
      return exchanged(table, 'over', { captured: event.card, sentHome: event.sentHome });
    case 'no-exchange':
      return exchanged(table, 'over', { reason: event.reason });
  }
}

/** The side that must move now. The player places first. */
export function sideToMove(table: BattleTable): Side | null {
  if (table.phase === 'pick') return table.rows.me ? 'them' : 'me';
  return table.phase === 'exchange' ? 'me' : table.turn;
}
