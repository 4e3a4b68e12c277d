import { STARS_TO_ADVANCE } from './limits';

/** The player's results for stakes against one rival. */
export interface Score {
  readonly wins: number;
  readonly ties: number;
}

export function starsOf({ wins, ties }: Score): number {
  return Math.min(STARS_TO_ADVANCE, wins + ties / 2);
}

/** Ties alone beat nobody. */
export function beats(score: Score): boolean {
  return score.wins > 0 && starsOf(score) === STARS_TO_ADVANCE;
}
