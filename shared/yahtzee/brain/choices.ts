import { PLACES, type Reroll } from '../model';
import { otherPlaces } from '../scoring';
import { handfulOf } from './lattice';

/** Values that are equal in truth can differ by rounding, about a thousandth of this. */
export const ROUNDING = 1e-12;

export interface Keep {
  readonly move: Reroll;
  readonly handful: number;
}

/** Fewest dice first, so that of equal choices the one that ends the turn wins. */
const REROLL_CHOICES = Array.from({ length: 1 << PLACES.length }, (_, bits) =>
  PLACES.filter((place) => bits & (1 << place)),
)
  .sort((a, b) => a.length - b.length)
  .map((places) => ({ move: { type: 'reroll', places } satisfies Reroll, kept: otherPlaces(places) }));

/** All 32 choices for these dice. */
export function keepsOf(dice: readonly number[]): Keep[] {
  return REROLL_CHOICES.map(({ move, kept }) => ({ move, handful: handfulOf(kept.map((place) => dice[place])) }));
}

/** The best by the first values, with each later set of values breaking the ties that remain. */
export function bestKeep(keeps: readonly Keep[], priorities: readonly Float64Array[]): Keep {
  let best = keeps;
  for (const values of priorities) {
    const top = best.reduce((most, { handful }) => Math.max(most, values[handful]), -Infinity);
    best = best.filter(({ handful }) => values[handful] >= top - ROUNDING);
  }
  return best[0];
}
