import type { Random } from '../../core/random';
import { ok, refuse, type Result } from '../../core/result';
import type { GameTypes, Rules } from '../../core/rules';
import { SHARE_SCALE, shareResult } from '../../core/scale';
import { seatsOf } from '../../core/seats';
import { otherSide, outcomeFor, SIDES, type Outcome, type Side } from '../../core/terms';
import type { CollectionCalls } from '../campaign/collection';
import type { Holdings } from '../campaign/holdings';
import { HAND_SIZE, type Card, type CardId } from '../content/card';
import { revealsAfterCoin, riggedCoin } from '../effects/opening';
import { termsOf } from '../effects/table-rules';
import type { LessonCalls } from '../lessons/calls';
import { exchangeOfRules1, exchangeOfRules2, type ExchangeRules } from './exchange';
import {
  clashOf,
  fieldAfter,
  fieldAfterCall,
  fieldOutcome,
  isLegalAttack,
  isLegalCall,
  nextToMove,
  type Field,
} from './field';
import type { BattleInsight } from './insight';
import type {
  Attack,
  BattleEvent,
  BattleKnowledge,
  BattleMove,
  BattleSetup,
  BattleStart,
  BattleView,
  Call,
  Lineup,
  ShownBattleEvent,
} from './model';
import { summarize } from './summary';
import { evolve, fieldOf, lay, sideToMove, sortedDeck, type BattleTable } from './table';
import { conceal, hasSecrets, knowledge, show, view } from './view';

type Decision = Result<BattleEvent[]>;

function open(table: BattleTable, random: Random): BattleEvent[] {
  const hand = (side: Side): Card[] => random.shuffled(sortedDeck(table, side)).slice(0, HAND_SIZE);
  return [{ type: 'dealt', hands: { me: hand('me'), them: hand('them') } }];
}

function ending(exchange: ExchangeRules, table: BattleTable, outcome: Outcome, conceded: boolean): BattleEvent[] {
  const ended: BattleEvent = { type: 'ended', outcome, conceded };
  const { stakes } = table.setup;
  if (!stakes) return [ended, { type: 'no-exchange', reason: 'no-stakes' }];
  return [ended, ...exchange.afterResult(table, stakes, outcome)];
}

function toss({ setup }: BattleTable, random: Random): BattleEvent[] {
  const terms = termsOf(setup);
  const coin = (terms && riggedCoin(terms)) ?? { first: random.pick(SIDES) };
  const reveals = terms ? revealsAfterCoin(terms, coin.first) : [];
  return [{ type: 'coin', ...coin }, ...reveals.map((reveal) => ({ type: 'revealed', ...reveal }) as const)];
}

function place(table: BattleTable, side: Side, lineup: Lineup, random: Random): Decision {
  const chosen = table.hands[side].filter(({ id }) => lineup.includes(id));
  if (table.phase !== 'pick' || chosen.length !== lineup.length) return refuse('illegal-move');
  const placed: BattleEvent = { type: 'placed', side, lineup };
  return ok(side === 'me' ? [placed] : [placed, ...toss(table, random)]);
}

/** What follows a move of `side` that has led to this field. */
function aftermath(exchange: ExchangeRules, table: BattleTable, side: Side, field: Field): BattleEvent[] {
  const outcome = fieldOutcome(field);
  if (outcome) return ending(exchange, table, outcome, false);
  return nextToMove(field, side) === side ? [{ type: 'passed', side: otherSide(side) }] : [];
}

function attack(exchange: ExchangeRules, table: BattleTable, side: Side, lanes: Attack, random: Random): Decision {
  if (table.phase !== 'battle') return refuse('illegal-move');
  const field = fieldOf(table);
  if (!isLegalAttack(field, side, lanes)) return refuse('illegal-move');
  const clash = clashOf(field, side, lanes, () => [random.die(), random.die()]);
  return ok([{ type: 'clash', ...clash }, ...aftermath(exchange, table, side, fieldAfter(field, clash))]);
}

function call(exchange: ExchangeRules, table: BattleTable, by: Side, { card, lane }: Call): Decision {
  if (table.phase !== 'battle' || !isLegalCall(fieldOf(table), by, { card, lane })) return refuse('illegal-move');
  const field = fieldAfterCall(fieldOf(table), by, { card, lane });
  return ok([{ type: 'called', by, card, lane }, ...aftermath(exchange, table, by, field)]);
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
      return attack(exchange, table, side, move, random);
    case 'call':
      return call(exchange, table, side, move);
    case 'take':
      return take(exchange, table, move.card);
    default:
      // The contract lets any game's move through.
      return refuse('illegal-move');
  }
}

export interface BattleGame extends GameTypes {
  kind: 'battle';
  start: BattleStart;
  setup: BattleSetup;
  move: BattleMove;
  event: BattleEvent;
  table: BattleTable;
  shown: ShownBattleEvent;
  view: BattleView;
  knowledge: BattleKnowledge;
  insight: BattleInsight;
  holdings: Holdings;
  calls: CollectionCalls & LessonCalls;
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
