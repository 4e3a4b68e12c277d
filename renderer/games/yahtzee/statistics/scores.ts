import type { Tallies } from '@shared/core/rules';

const BAND_WIDTH = 10;

export interface ScoreSpread {
  readonly best: number;
  readonly average: number;
  /** From the lowest band that was reached to the highest, with the empty ones between. */
  readonly bands: readonly { readonly from: number; readonly to: number; readonly games: number }[];
}

/** Each total that has been made, and in how many games. */
export function scoresIn(tallies: Tallies): { total: number; games: number }[] {
  return Object.entries(tallies)
    .filter(([name]) => name.startsWith('score.'))
    .map(([name, games]) => ({ total: Number(name.slice('score.'.length)), games }));
}

/** Null before the first completed game. */
export function scoreSpread(tallies: Tallies): ScoreSpread | null {
  const scores = scoresIn(tallies);
  if (scores.length === 0) return null;

  const totals = scores.map(({ total }) => total);
  const best = Math.max(...totals);
  const gamesFrom = (from: number, to: number): number =>
    scores.reduce((count, { total, games }) => (total >= from && total <= to ? count + games : count), 0);
  const bands = [];
  for (let from = Math.floor(Math.min(...totals) / BAND_WIDTH) * BAND_WIDTH; from <= best; from += BAND_WIDTH) {
    const to = from + BAND_WIDTH - 1;
    bands.push({ from, to, games: gamesFrom(from, to) });
  }
  const points = scores.reduce((sum, { total, games }) => sum + total * games, 0);
  return { best, average: points / gamesFrom(0, best), bands };
}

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
