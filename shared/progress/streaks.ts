import type { ResultTotals } from '../contract/records';
import type { Outcome } from '../core/terms';

export const NO_RESULTS = { wins: 0, losses: 0, ties: 0, streak: 0, bestStreak: 0 };

/** An assisted win neither lengthens nor ends a streak. Any loss or tie ends it, so a hint is no shield. */
export function totalsAfter(totals: ResultTotals, outcome: Outcome, assisted: boolean): ResultTotals {
  const streak = outcome === 'win' ? totals.streak + Number(!assisted) : 0;
  return {
    ...totals,
    wins: totals.wins + Number(outcome === 'win'),
    losses: totals.losses + Number(outcome === 'loss'),
    ties: totals.ties + Number(outcome === 'tie'),
    streak,
    bestStreak: Math.max(totals.bestStreak, streak),
  };
}
