import { ACE, valueOf, type PlayingCard } from './cards';
import type { HandEnding } from './model';

export const BEST_TOTAL = 21;
export const DEALER_STAYS_AT = 17;

export interface HandTotal {
  readonly total: number;
  /** An ace counts 11, so one more card cannot bust the hand. */
  readonly soft: boolean;
}

/** `hardTotal` counts every ace as 1. Two aces at 11 would bust, so one at most is raised. */
export function bestTotal(hardTotal: number, hasAce: boolean): number {
  return hasAce && hardTotal + 10 <= BEST_TOTAL ? hardTotal + 10 : hardTotal;
}

export function totalOfValues(values: readonly number[]): HandTotal {
  const hardTotal = values.reduce((sum, value) => sum + value, 0);
  const total = bestTotal(hardTotal, values.includes(ACE));
  return { total, soft: total !== hardTotal };
}

export function totalOf(cards: readonly PlayingCard[]): HandTotal {
  return totalOfValues(cards.map(valueOf));
}

export function isBlackjack(cards: readonly PlayingCard[]): boolean {
  return cards.length === 2 && totalOf(cards).total === BEST_TOTAL;
}

export function isBust(cards: readonly PlayingCard[]): boolean {
  return totalOf(cards).total > BEST_TOTAL;
}

/** 21 in two cards is no Blackjack in a hand that `isSplit`. */
export function endingOf(player: readonly PlayingCard[], dealer: readonly PlayingCard[], isSplit = false): HandEnding {
  if (!isSplit && isBlackjack(player)) return isBlackjack(dealer) ? 'both-blackjack' : 'blackjack';
  if (isBlackjack(dealer)) return 'dealer-blackjack';
  if (isBust(player)) return 'bust';
  if (isBust(dealer)) return 'dealer-bust';
  const lead = totalOf(player).total - totalOf(dealer).total;
  if (lead === 0) return 'equal';
  return lead > 0 ? 'higher' : 'lower';
}
