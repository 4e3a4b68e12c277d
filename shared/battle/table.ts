import { otherSide, type Outcome, type Side } from '../core/terms';
import { byId, LANES, type Card } from './card';
import { fieldAfter, mapTriple, rowOf, type Field, type Row } from './field';
import type { BattleEvent, BattlePhase, BattleSetup, Clash, Exchange, Lineup } from './model';

/** Everything about a battle, secrets included. */
export interface BattleTable {
  readonly setup: BattleSetup;
  readonly phase: BattlePhase;
  readonly hands: Readonly<Record<Side, readonly Card[]>>;
  readonly rows: Readonly<Record<Side, Row | null>>;
  readonly first: Side | null;
  readonly turn: Side | null;
  readonly clashes: readonly Clash[];
  readonly outcome: Outcome | null;
  readonly conceded: boolean;
  readonly exchange: Exchange;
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
  return setup.cards[side].toSorted(byId).map(({ id, attack, defend }) => ({ id, attack, defend }));
}

/** Throws before both sides have placed, which only a damaged record can ask for. */
export function fieldOf({ rows: { me, them } }: BattleTable): Field {
  if (!me || !them) throw new RangeError('Both sides must place before a clash');
  return { me, them };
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
      return { ...table, phase: 'battle', first: event.first, turn: event.first };
    case 'clash': {
      if (table.clashes.length === 2 * LANES.length) throw new RangeError('No card is left to clash');
      const { by, from, to, attacker, defender, winner, attack, defend, dice } = event;
      const clashes = [...table.clashes, { by, from, to, attacker, defender, winner, attack, defend, dice }];
      return { ...table, rows: fieldAfter(fieldOf(table), event), turn: otherSide(by), clashes };
    }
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
