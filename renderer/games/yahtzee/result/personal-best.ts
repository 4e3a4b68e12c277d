import type { Tallies } from '@shared/core/rules';
import { scoresIn } from '../statistics/scores';

export interface PersonalBest {
  readonly kind: 'first' | 'new' | 'equalled' | 'standing';
  readonly best: number;
  /** The best before a new one. */
  readonly earlier?: number;
}

/** `total` is this game's, which the tallies already hold, or null if it does not count. */
export function personalBest(tallies: Tallies, total: number | null): PersonalBest | null {
  const scores = scoresIn(tallies).sort((a, b) => b.total - a.total);
  if (scores.length === 0) return null;
  const [{ total: best, games }] = scores;
  if (total !== best) return { kind: 'standing', best };
  if (games > 1) return { kind: 'equalled', best };
  return scores.length > 1 ? { kind: 'new', best, earlier: scores[1].total } : { kind: 'first', best };
}
