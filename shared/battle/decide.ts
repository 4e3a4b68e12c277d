import type { Random } from '../core/random';
import { ok, refuse, type Result } from '../core/result';
import { SIDES, type Outcome, type Side } from '../core/terms';
import type { Card, CardId } from './card';
import type { ExchangeRules } from './exchange';
import { clashOf, fieldAfter, fieldOutcome, isLegalAttack } from './field';
import { HAND_SIZE } from './limits';
import type { Attack, BattleEvent, BattleMove, Lineup } from './model';
import { fieldOf, sideToMove, sortedDeck, type BattleTable } from './table';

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

function place(table: BattleTable, side: Side, lineup: Lineup, random: Random): Decision {
  const chosen = table.hands[side].filter(({ id }) => lineup.includes(id));
  if (table.phase !== 'pick' || chosen.length !== lineup.length) return refuse('illegal-move');
  const placed: BattleEvent = { type: 'placed', side, lineup };
  return ok(side === 'me' ? [placed] : [placed, { type: 'coin', first: random.pick(SIDES) }]);
}

function attack(exchange: ExchangeRules, table: BattleTable, side: Side, lanes: Attack, random: Random): Decision {
  if (table.phase !== 'battle') return refuse('illegal-move');
  const field = fieldOf(table);
  if (!isLegalAttack(field, side, lanes)) return refuse('illegal-move');
  const clash = clashOf(field, side, lanes, () => [random.die(), random.die()]);
  const outcome = fieldOutcome(fieldAfter(field, clash));
  return ok([{ type: 'clash', ...clash }, ...(outcome ? ending(exchange, table, outcome, false) : [])]);
}

function take(exchange: ExchangeRules, table: BattleTable, card: CardId | null): Decision {
  const allowed = table.phase === 'exchange' && (card === null || table.exchange.offer.includes(card));
  if (!allowed) return refuse('illegal-move');
  const { stakes } = table.setup;
  return ok([{ type: 'prize', card }, ...(stakes ? exchange.afterPrize(table, stakes, card) : [])]);
}

function concede(exchange: ExchangeRules, table: BattleTable, side: Side): Decision {
  return side === 'me' && table.outcome === null ? ok(ending(exchange, table, 'loss', true)) : refuse('illegal-move');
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
    case 'take':
      return take(exchange, table, move.card);
    default:
      // The contract lets any game's move through.
      return refuse('illegal-move');
  }
}
