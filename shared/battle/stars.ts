import { STARS_TO_ADVANCE } from './limits';

/** The player's results for stakes against one rival. */
export interface Score {
  readonly wins: number;
  readonly ties: number;
  /** A win under its house rules is among them. */
  readonly housed?: true;
}

export function starsOf({ wins, ties, housed }: Score): number {
  return Math.min(STARS_TO_ADVANCE, wins + ties / 2) + (housed ? 1 : 0);
}

/** Ties alone beat nobody. */
export function beats(score: Score): boolean {
  return score.wins > 0 && starsOf(score) >= STARS_TO_ADVANCE;
}

/** Without whatever else the record holds. */
export function scoreIn({ wins, ties, housed }: Score): Score {
  return { wins, ties, ...(housed && { housed }) };
}
