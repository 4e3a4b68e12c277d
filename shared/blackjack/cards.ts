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
