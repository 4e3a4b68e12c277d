import type { Random } from '../../core/random';
import { ok, refuse, type Result } from '../../core/result';
import {
  seatsOf,
  SHARE_SCALE,
  shareResult,
  type GameTypes,
  type Rules,
  type Summary,
  type Tallies,
} from '../../core/rules';
import { otherSide, outcomeFor, type Outcome, type Side } from '../../core/terms';
import type { Card, CardId } from '../content/card';
import { kitOf } from '../effects/kit';
import { termsOf } from '../effects/table-rules';
import { exchangeOfRules1, exchangeOfRules2, type ExchangeRules } from './exchange';
import { clashWinner, coinEvent, isLegal, opening, standingLanes, turnAfter } from './field';
import { startersUnder } from './fight';
import type {
  BattleEvent,
  BattleInsight,
  BattleKnowledge,
  BattleMove,
  BattleSetup,
  BattleStart,
  BattleView,
  Clash,
  FieldMove,
  Lineup,
  ShownBattleEvent,
} from './model';
import { evolve, fieldOf, lay, sideToMove, sortedDeck, type BattleTable } from './table';
import { conceal, hasSecrets, knowledge, show, view } from './view';

function standing(table: BattleTable, side: Side): number {
  const row = table.rows[side];
  return row ? standingLanes(row).length + (table.reserves?.[side].length ?? 0) : 0;
}

/** Those that were placed or called. */
function fielded({ rows, hands, reserves, clashes }: BattleTable): readonly Card[] {
  if (!reserves) return rows.me?.map(({ card }) => card) ?? [];
  const fought = clashes.map(({ by, attacker, defender }) => (by === 'me' ? attacker : defender));
  return hands.me.filter(({ id }) => fought.includes(id) || reserves.me.every(({ card }) => card.id !== id));
}

export function diceCounters({ by, dice, winner, working }: Clash): string[] {
  if (!dice) return [];
  const faces = [`die.${by}.${dice[0]}`, `die.${otherSide(by)}.${dice[1]}`];
  // Statistics holds these against the fair chance, which a loaded die does not have.
  if (working?.edge) return faces;
  return [...faces, `equal.${by}.attacks`, ...(winner === 'attacker' ? [`equal.${by}.won`] : [])];
}

function clashCounters(clash: Clash): string[] {
  const result = clashWinner(clash) === 'me' ? 'won' : 'lost';
  const myCard = clash.by === 'me' ? clash.attacker : clash.defender;
  return [`clashes.${result}`, `card.${myCard}.${result}`, ...diceCounters(clash)];
}

function victoryCounters(table: BattleTable): string[] {
  if (table.outcome !== 'win') return [];
  if (table.clashes.every((clash) => clashWinner(clash) === 'me' && !clash.mutual)) return ['flawless'];
  return table.cornered ? ['comeback'] : [];
}

function summarize(table: BattleTable): Summary {
  const { freed, prize, captured } = table.exchange;
  const counters = [
    'battles',
    ...(table.first ? [`coin.${table.first}`] : []),
    ...fielded(table).map(({ id }) => `card.${id}.battles`),
    ...table.clashes.flatMap(clashCounters),
    ...victoryCounters(table),
    ...freed.map(() => 'freed'),
    ...(prize ? ['prizes'] : []),
    ...(captured ? ['captured'] : []),
  ];
  const tallies: Tallies = {};
  // Without stakes the cards may be lent, so their clashes are no part of the player's cards' records.
  const counted = counters.filter((counter) => table.setup.stakes || !counter.startsWith('card.'));
  for (const counter of counted) tallies[counter] = (tallies[counter] ?? 0) + 1;
  return {
    opponent: table.setup.rivalId,
    score: { me: standing(table, 'me'), them: standing(table, 'them') },
    tallies,
    cardWon: prize,
    cardLost: captured,
  };
}

type Decision = Result<BattleEvent[]>;

function open(table: BattleTable, random: Random): BattleEvent[] {
  const hand = (side: Side): Card[] =>
    random.shuffled(sortedDeck(table, side)).slice(0, kitOf(termsOf(table.setup), side).handSize);
  return [{ type: 'dealt', hands: { me: hand('me'), them: hand('them') } }];
}

function ending(exchange: ExchangeRules, table: BattleTable, outcome: Outcome, conceded: boolean): BattleEvent[] {
  const ended: BattleEvent = { type: 'ended', outcome, conceded };
  const { stakes } = table.setup;
  if (!stakes) return [ended, { type: 'no-exchange', reason: 'no-stakes' }];
  return [ended, ...exchange.afterResult(table, stakes, outcome)];
}

function toss(placed: BattleTable, random: Random): BattleEvent[] {
  const terms = termsOf(placed.setup);
  const starters = startersUnder(terms);
  const first = starters.length === 1 ? starters[0] : random.pick(starters);
  const coin = coinEvent(terms, first);
  return [coin, ...opening(fieldOf(evolve(placed, coin)), first).events];
}

function place(table: BattleTable, side: Side, lineup: Lineup, random: Random): Decision {
  const chosen = table.hands[side].filter(({ id }) => lineup.includes(id));
  if (table.phase !== 'pick' || chosen.length !== lineup.length) return refuse('illegal-move');
  const placed: BattleEvent = { type: 'placed', side, lineup };
  return ok(side === 'me' ? [placed] : [placed, ...toss(evolve(table, placed), random)]);
}

function fight(exchange: ExchangeRules, table: BattleTable, by: Side, move: FieldMove, random: Random): Decision {
  if (table.phase !== 'battle') return refuse('illegal-move');
  const field = fieldOf(table);
  if (!isLegal(field, by, move)) return refuse('illegal-move');
  const { events, outcome } = turnAfter(field, by, move, () => [random.die(), random.die()]);
  return ok([...events, ...(outcome ? ending(exchange, table, outcome, false) : [])]);
}

function take(exchange: ExchangeRules, table: BattleTable, card: CardId | null): Decision {
  const allowed = table.phase === 'exchange' && (card === null || table.exchange.offer.includes(card));
  if (!allowed) return refuse('illegal-move');
  const { stakes } = table.setup;
  return ok([{ type: 'prize', card }, ...(stakes ? exchange.afterPrize(table, stakes, card) : [])]);
}

function concede(exchange: ExchangeRules, table: BattleTable, side: Side): Decision {
  if (table.outcome || (side !== 'me' && !table.setup.duo)) return refuse('illegal-move');
  return ok(ending(exchange, table, outcomeFor(side, 'loss'), true));
}

function decide(exchange: ExchangeRules, table: BattleTable, side: Side, move: BattleMove, random: Random): Decision {
  if (table.phase === 'over') return refuse('game-over');
  if (move.type === 'concede') return concede(exchange, table, side);
  if (side !== sideToMove(table)) return refuse('not-your-turn');
  switch (move.type) {
    case 'place':
      return place(table, side, move.lineup, random);
    case 'attack':
    case 'call':
      return fight(exchange, table, side, move, random);
    case 'take':
      return take(exchange, table, move.card);
    default:
      // The contract lets any game's move through.
      return refuse('illegal-move');
  }
}

export interface BattleGame extends GameTypes {
  start: BattleStart;
  setup: BattleSetup;
  move: BattleMove;
  event: BattleEvent;
  table: BattleTable;
  shown: ShownBattleEvent;
  view: BattleView;
  knowledge: BattleKnowledge;
  insight: BattleInsight;
}

const rules2: Rules<BattleGame> = {
  lay,
  seats: seatsOf,
  open,
  decide: decide.bind(null, exchangeOfRules2),
  evolve,
  view,
  show,
  knowledge,
  secrets: { remain: hasSecrets, conceal },
  summarize,
  toMove: sideToMove,
  opponentThinksAhead: (table) => table.phase === 'pick' && table.rows.them === null,
  scale: () => SHARE_SCALE,
  roundResult: (event, seat) => (event.type === 'ended' ? shareResult(event.outcome, seat) : null),
  outcome: ({ phase, outcome }, seat) => (phase === 'over' && outcome ? outcomeFor(seat, outcome) : null),
};

/** By version. Whatever plays a saved game names one of these, so that a new version changes none. */
export const BATTLE_RULES: Readonly<Record<1 | 2, Rules<BattleGame>>> = {
  1: { ...rules2, decide: decide.bind(null, exchangeOfRules1) },
  2: rules2,
};

/** The latest, for battles that are not saved. */
export const battleRules = BATTLE_RULES[2];
