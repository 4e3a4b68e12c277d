import type { TableRule } from '../table-rules';

export const RANKS = [1, 2, 3, 4, 5] as const;
export type Rank = (typeof RANKS)[number];

export const DRAFT_PICKS = 6;
/** The last is the champions'. */
export const STEPS = 7;
export const LIVES = 3;
/** A table adds one rule to these at most. */
export const EVERY_TABLE: readonly TableRule[] = ['reserves', 'herald'];
export const OFFER_SIZE = 3;
/** A card is dropped only with a new one, so a deck never has fewer than were drafted. */
export const LARGEST_DECK = 10;
export const HIGHEST_VALUE = 9;
export const HONED_VALUES = 2;
export const PRIZE_CARDS = 3;
/** The Gauntlet opens when the rival on this rung is beaten, counting from 1. */
export const OPENING_RUNG = 3;

/** What History and the statistics file a run under, in place of an opponent. */
export const rankId = (rank: Rank): string => `rank-${rank}`;

export function rankOf(id: string): Rank | undefined {
  return RANKS.find((rank) => rankId(rank) === id);
}
