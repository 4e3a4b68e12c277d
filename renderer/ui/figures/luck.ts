import type { Tallies } from '@shared/core/rules';
import type { Side } from '@shared/core/terms';
import { FACES } from '../dice/faces';

export type LuckVerdict = 'few' | 'ordinary' | 'unusual' | 'rare';

/** Counts beside what chance predicts. */
export interface LuckCheck {
  readonly trials: number;
  readonly seen: readonly number[];
  readonly expected: readonly number[];
  readonly verdict: LuckVerdict;
}

export interface LuckPanel {
  readonly title: string;
  /** What the labels are. */
  readonly heading: string;
  readonly labels: readonly string[];
  /** The key of a message that counts the trials, as `n`. */
  readonly unit: string;
  readonly check: LuckCheck;
}

/** Below this many expected in a class, the chi-squared test is unreliable. */
const FEWEST_EXPECTED = 5;

/** The chi-squared values that chance exceeds 1 time in 20 and 1 in 1,000, by degrees of freedom. */
const LIMITS = { 1: [3.841, 10.828], 2: [5.991, 13.816], 5: [11.07, 20.515] } as const;

export function judge(seen: readonly number[], expected: readonly number[], freedom: keyof typeof LIMITS): LuckVerdict {
  if (Math.min(...expected) < FEWEST_EXPECTED) return 'few';
  const chiSquared = sum(seen.map((count, at) => (count - expected[at]) ** 2 / expected[at]));
  const [unusual, rare] = LIMITS[freedom];
  if (chiSquared > rare) return 'rare';
  return chiSquared > unusual ? 'unusual' : 'ordinary';
}

export function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

export function evenCheck(seen: readonly number[], freedom: keyof typeof LIMITS): LuckCheck {
  const trials = sum(seen);
  const expected = seen.map(() => trials / seen.length);
  return { trials, seen, expected, verdict: judge(seen, expected, freedom) };
}

/** By face. */
export function diceLuck(tallies: Tallies, side: Side): LuckCheck {
  const seen = FACES.map((face) => tallies[`die.${side}.${face}`] ?? 0);
  return evenCheck(seen, 5);
}
