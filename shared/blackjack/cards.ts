export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export type Rank = (typeof RANKS)[number];

export const SUITS = ['S', 'H', 'D', 'C'] as const;
export type Suit = (typeof SUITS)[number];

/** Rank, then suit: `TH` is the ten of hearts. */
export type PlayingCard = `${Rank}${Suit}`;

export const ALL_CARDS: readonly PlayingCard[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): PlayingCard => `${rank}${suit}`),
);

export const ACE = 1;
export const TEN = 10;
export const VALUES: readonly number[] = [ACE, 2, 3, 4, 5, 6, 7, 8, 9, TEN];

/** How many cards there are of each value: ten counts, aces first. */
export type Pile = readonly number[];

export function rankOf(card: PlayingCard): Rank {
  return card[0] as Rank;
}

export function suitOf(card: PlayingCard): Suit {
  return card[1] as Suit;
}

/** From 1 for an ace to 10 for a ten or a court card. */
export function valueOf(card: PlayingCard): number {
  return Math.min(RANKS.indexOf(rankOf(card)) + 1, TEN);
}

export function pileOf(cards: readonly PlayingCard[]): Pile {
  const pile = VALUES.map(() => 0);
  for (const card of cards) pile[valueOf(card) - 1]++;
  return pile;
}

export const FULL_PILE = pileOf(ALL_CARDS);

export function sizeOf(pile: Pile): number {
  return pile.reduce((size, count) => size + count, 0);
}

export function pileWithout(pile: Pile, values: readonly number[]): Pile {
  const rest = [...pile];
  for (const value of values) rest[value - 1]--;
  return rest;
}

import type { Outcome } from '../core/terms';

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

export const HAND_ENDINGS = [
  'blackjack',
  'dealer-blackjack',
  'both-blackjack',
  'bust',
  'dealer-bust',
  'higher',
  'lower',
  'equal',
] as const;
export type HandEnding = (typeof HAND_ENDINGS)[number];

export const OUTCOME_OF_ENDING: Readonly<Record<HandEnding, Outcome>> = {
  blackjack: 'win',
  'dealer-blackjack': 'loss',
  'both-blackjack': 'tie',
  bust: 'loss',
  'dealer-bust': 'win',
  higher: 'win',
  lower: 'loss',
  equal: 'tie',
};

/** Throws for a hand that must have bust long ago, which only a damaged record can ask for. */
export function withCard(hand: readonly PlayingCard[], card: PlayingCard): PlayingCard[] {
  if (hand.length > BEST_TOTAL) throw new RangeError('The hand has too many cards');
  return [...hand, card];
}

export const DEALER_ENDS = ['17', '18', '19', '20', '21', 'bust'] as const;
export type DealerEnd = (typeof DEALER_ENDS)[number];

export interface Odds {
  /** Expected results: a win counts +1, a push 0 and a loss -1. Hit is followed by best play. */
  readonly stay: number;
  readonly hit: number;
  /** The chance that the next card busts the player. */
  readonly bust: number;
  /** How the dealer ends if the player stays now. */
  readonly dealer: Readonly<Record<DealerEnd, number>>;
}
