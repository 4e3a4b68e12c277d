export const RANKS = [1, 2, 3, 4, 5] as const;
export type Rank = (typeof RANKS)[number];

// These two are part of the run's rules, so a change needs a new version. What can be tuned is in difficulty.ts.
export const OFFER_SIZE = 3;
export const HONED_VALUES = 2;

/** Bounds a saved run's steps, lives, decks and draft. It is above any tuning of them, and is never lowered. */
export const SAVED_LIMIT = 20;

export const PRIZE_CARDS = 3;
/** The Gauntlet opens when the rival on this rung is beaten, counting from 1. */
export const OPENING_RUNG = 3;

/** What History and the statistics file a run under, in place of an opponent. */
export const rankId = (rank: Rank): string => `rank-${rank}`;

export function rankOf(id: string): Rank | undefined {
  return RANKS.find((rank) => rankId(rank) === id);
}

// Saves name these, so an id never changes.
export const KIT_IDS = ['grove', 'ember', 'tide', 'stone', 'dusk', 'gale'] as const;
export type KitId = (typeof KIT_IDS)[number];

/** Only the second release's runs offer a honing as a reward. */
export const REWARD_KINDS = ['card', 'honing', 'charm'] as const;
export type RewardKind = (typeof REWARD_KINDS)[number];

export const STOP_KINDS = ['market', 'altar', 'forge', 'encounter'] as const;
export type StopKind = (typeof STOP_KINDS)[number];

export const ENCOUNTER_IDS = [
  'healer',
  'pawnbroker',
  'crossroads',
  'tutor',
  'mirror',
  'hermit',
  'grindstone',
  'armourer',
  'horse-trader',
  'red-spring',
  'smuggler',
  'berserker',
] as const;
export type EncounterId = (typeof ENCOUNTER_IDS)[number];

/** Each rank from the second adds the next. */
export const HARDSHIPS = ['dear-wares', 'armed-rivals', 'sharp-rivals', 'thin-ice'] as const;
export type Hardship = (typeof HARDSHIPS)[number];
export const hardshipsAt = (rank: Rank): Hardship[] => HARDSHIPS.slice(0, rank - 1);

/** A card's six values are numbered 0 to 5: its blades from the left, and then its shields. */
export type ValuePlace = number;
export const VALUE_PLACES: readonly ValuePlace[] = [0, 1, 2, 3, 4, 5];

/** The act that a step is in, from 0. A champion ends each. */
export const actOf = (steps: readonly { readonly kind: string }[], step: number): number =>
  steps.slice(0, step).filter(({ kind }) => kind === 'champion').length;

/** The cards that a run has when its draft is over. */
export const draftedSize = (plan: { kit?: { cards: readonly unknown[] }; draft: readonly unknown[] }): number =>
  (plan.kit?.cards.length ?? 0) + plan.draft.length;
