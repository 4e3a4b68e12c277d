import { CLASSIC, otherSide, type Level, type Side } from '../../core/terms';
import { byId, frozenCards, LANES, type Card, type CardId, type TypedCard } from '../content/card';
import { cardById } from '../content/catalog';
import type { RivalId } from '../content/rivals';
import { kitOf } from '../effects/kit';
import { inRuleOrder, TABLE_RULES_VARIANT, termsOf, type TableRule } from '../effects/table-rules';
import { afterEvent, cardsLeft, faceDown, mapTriple, rowOf, type Field, type PlacedCard, type Row } from './field';
import type {
  BattleEvent,
  BattlePhase,
  BattleSetup,
  Change,
  Clash,
  Exchange,
  FieldEvent,
  Fired,
  Lineup,
  PublicTable,
} from './model';

/** Everything about a battle, secrets included. */
export interface BattleTable extends PublicTable {
  readonly hands: Readonly<Record<Side, readonly Card[]>>;
  readonly rows: Readonly<Record<Side, Row | null>>;
  /** Under Reserves, from the coin on. */
  readonly reserves?: Field['reserves'];
  /** The player has been down to one card against three or more, reserves counted. */
  readonly cornered?: boolean;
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

/** The same battle under these table rules. With none it stays Classic. Where talents work, it freezes them too. */
export function underRules(setup: BattleSetup, rules: readonly TableRule[]): BattleSetup {
  if (rules.length === 0) return setup;
  const ruled = { ...setup, variant: TABLE_RULES_VARIANT, tableRules: inRuleOrder(rules) } as const;
  if (!kitOf(termsOf(ruled)).traits.talents) return ruled;
  const gifted = (side: Side): TypedCard[] =>
    setup.cards[side].map((card) => ({ ...card, talents: card.talents ?? cardById(card.id).talents }));
  return { ...ruled, cards: { me: gifted('me'), them: gifted('them') } };
}

/** Whether the cards that are not placed wait, to be called. */
export function hasReserves(setup: Pick<BattleSetup, 'tableRules'>): boolean {
  return kitOf(termsOf(setup)).traits.reserves > 0;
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

function onField(table: BattleTable, event: FieldEvent): BattleTable {
  const field = afterEvent(fieldOf(table), event);
  const { me, them, reserves } = field;
  const cornered = cardsLeft(field, 'me') === 1 && cardsLeft(field, 'them') >= LANES.length;
  return { ...table, rows: { me, them }, ...(reserves && { reserves }), ...(cornered && { cornered }) };
}

/** The last clash, with a card that an effect has gone on to destroy. */
function withVictim({ rows }: BattleTable, clash: Clash, { side, spot }: Change): Clash {
  const of = side === clash.by ? 'attacker' : 'defender';
  const card = rows[side]![spot].card.id;
  if (of === clash.winner && card === clash[of]) return { ...clash, mutual: true };
  return { ...clash, bystanders: [...(clash.bystanders ?? []), { card, of }] };
}

function afterEffect(table: BattleTable, { changes }: Fired): BattleTable {
  const { turn, clashes } = table;
  const victims = clashes.length > 0 ? changes.filter(({ verb }) => verb === 'destroy') : [];
  const last = victims.reduce((clash, change) => withVictim(table, clash, change), clashes.at(-1)!);
  return {
    ...table,
    turn: changes.find(({ verb }) => verb === 'again')?.side ?? turn,
    clashes: victims.length > 0 ? clashes.with(-1, last) : clashes,
  };
}

/** Far above what effects can draw a battle out to. It keeps a forged record from growing dear. */
const MOST_CLASHES = 200;

function withReserves(table: BattleTable): BattleTable {
  if (!hasReserves(table.setup)) return table;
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
      return onField(table, event);
    case 'clash': {
      if (table.clashes.length === MOST_CLASHES) throw new RangeError('No card is left to clash');
      const { type: _, ...clash } = event;
      return { ...onField(table, event), turn: otherSide(event.by), clashes: [...table.clashes, clash] };
    }
    case 'fired':
      if (!table.first) throw new RangeError('No effect works before the coin');
      return afterEffect(onField(table, event), event);
    case 'called':
      return { ...onField(table, event), turn: otherSide(event.by) };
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
