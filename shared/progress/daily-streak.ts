import { daysBetween } from '../core/dates';

/** Days in a row, among dates in rising order. Today's challenge may be still to come, so a run to yesterday is alive. */
export function dailyStreaks(dates: readonly string[], today: string): { streak: number; bestStreak: number } {
  let [run, streak, bestStreak] = [0, 0, 0];
  for (const [at, date] of dates.entries()) {
    run = at > 0 && daysBetween(dates[at - 1], date) === 1 ? run + 1 : 1;
    bestStreak = Math.max(bestStreak, run);
    if ([0, 1].includes(daysBetween(date, today))) streak = run;
  }
  return { streak, bestStreak };
}
