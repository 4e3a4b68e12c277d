import type { Random } from '../core/random';
import { ok, refuse, type Result } from '../core/result';
import { otherSide, outcomeFor, SIDES, type Outcome, type Side } from '../core/terms';
import type { Card, CardId } from './card';
import type { ExchangeRules } from './exchange';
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
import { HAND_SIZE } from './limits';
import type { Attack, BattleEvent, BattleMove, Call, Lineup } from './model';
import { revealsAfterCoin, riggedCoin } from './opening';
import { fieldOf, sideToMove, sortedDeck, type BattleTable } from './table';
import { termsOf } from './table-rules';

type Decision = Result<BattleEvent[]>;

export function open(table: BattleTable, random: Random): BattleEvent[] {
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

export function decide(
  exchange: ExchangeRules,
  table: BattleTable,
  side: Side,
  move: BattleMove,
  random: Random,
): Decision {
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
