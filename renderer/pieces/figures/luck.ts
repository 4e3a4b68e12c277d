import type { Statistics } from '@shared/contract/records';
import type { Side } from '@shared/core/terms';
import { SIDES } from '@shared/core/terms';
import { FACES } from '@shared/yahtzee/model';

export type LuckVerdict = 'few' | 'ordinary' | 'unusual' | 'rare';

/** Counts beside what chance predicts. */
export interface LuckCheck {
  readonly trials: number;
  readonly seen: readonly number[];
  readonly expected: readonly number[];
  readonly verdict: LuckVerdict;
}

type AllTallies = Statistics['tallies'];

/** The defender wins equal dice, which leaves the attacker 15 of the 36 rolls. */
const ATTACKER_CHANCE = 15 / 36;

/** Below this many expected in a class, the chi-squared test is unreliable. */
const FEWEST_EXPECTED = 5;

/** The chi-squared values that chance exceeds 1 time in 20 and 1 in 1,000, by degrees of freedom. */
const LIMITS = { 1: [3.841, 10.828], 2: [5.991, 13.816], 5: [11.07, 20.515] } as const;

function judge(seen: readonly number[], expected: readonly number[], freedom: keyof typeof LIMITS): LuckVerdict {
  if (Math.min(...expected) < FEWEST_EXPECTED) return 'few';
  const chiSquared = sum(seen.map((count, at) => (count - expected[at]) ** 2 / expected[at]));
  const [unusual, rare] = LIMITS[freedom];
  if (chiSquared > rare) return 'rare';
  return chiSquared > unusual ? 'unusual' : 'ordinary';
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function evenCheck(seen: readonly number[], freedom: keyof typeof LIMITS): LuckCheck {
  const trials = sum(seen);
  const expected = seen.map(() => trials / seen.length);
  return { trials, seen, expected, verdict: judge(seen, expected, freedom) };
}

/** By face, over both games that have dice. */
export function diceLuck({ battle, yahtzee }: AllTallies, side: Side): LuckCheck {
  const seen = FACES.map((face) => `die.${side}.${face}`).map((name) => (battle[name] ?? 0) + (yahtzee[name] ?? 0));
  return evenCheck(seen, 5);
}

/** By side. */
export function coinLuck({ battle }: AllTallies): LuckCheck {
  const seen = SIDES.map((side) => battle[`coin.${side}`] ?? 0);
  return evenCheck(seen, 1);
}

/** The attacks that each side won on equal values. */
export function equalValuesLuck({ battle }: AllTallies): LuckCheck {
  const attacks = SIDES.map((side) => battle[`equal.${side}.attacks`] ?? 0);
  const seen = SIDES.map((side) => battle[`equal.${side}.won`] ?? 0);
  const expected = attacks.map((count) => count * ATTACKER_CHANCE);
  const withLosses = (wins: readonly number[]): number[] => [...wins, ...wins.map((won, at) => attacks[at] - won)];
  return { trials: sum(attacks), seen, expected, verdict: judge(withLosses(seen), withLosses(expected), 2) };
}
