export const RANKS = [1, 2, 3, 4, 5] as const;
export type Rank = (typeof RANKS)[number];

// These four are part of the run's rules, so a change needs a new version. What can be tuned is in difficulty.ts.
/** The last is the champions'. */
export const STEPS = 7;
export const OFFER_SIZE = 3;
export const HIGHEST_VALUE = 9;
export const HONED_VALUES = 2;

/** Bounds a saved run's lives, decks and draft. It is above any tuning of them, and is never lowered. */
export const SAVED_LIMIT = 20;

export const PRIZE_CARDS = 3;
/** The Gauntlet opens when the rival on this rung is beaten, counting from 1. */
export const OPENING_RUNG = 3;

/** What History and the statistics file a run under, in place of an opponent. */
export const rankId = (rank: Rank): string => `rank-${rank}`;

export function rankOf(id: string): Rank | undefined {
  return RANKS.find((rank) => rankId(rank) === id);
}

export const REWARD_KINDS = ['card', 'honing', 'charm'] as const;
export type RewardKind = (typeof REWARD_KINDS)[number];

/** A card's six values are numbered 0 to 5: its blades from the left, and then its shields. */
export type ValuePlace = number;
export const VALUE_PLACES: readonly ValuePlace[] = [0, 1, 2, 3, 4, 5];
