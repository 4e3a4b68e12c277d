import { addDays } from '@shared/core/dates';

const WEEK = 7;

/** Months are written as 2026-12. */
export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function monthBeside(month: string, direction: 1 | -1): string {
  return monthOf(addDays(`${month}-15`, direction * 30));
}

/** Whole weeks of dates that hold the month. `firstWeekday` is 1 for Monday and 7 for Sunday. */
export function weeksOf(month: string, firstWeekday: number): string[][] {
  const first = `${month}-01`;
  const weeks: string[][] = [];
  let start = addDays(first, -((new Date(first).getUTCDay() - firstWeekday + WEEK) % WEEK));
  for (; monthOf(start) <= month; start = addDays(start, WEEK)) {
    weeks.push(Array.from({ length: WEEK }, (_, day) => addDays(start, day)));
  }
  return weeks;
}
