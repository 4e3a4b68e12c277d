const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** As 2026-12-31, in the computer's time zone. */
export function localDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join('-');
}

/** As 2026-12-31 23:59:00, which spreadsheets read as a time in every locale. */
export function localDateTime(time: number): string {
  const date = new Date(time);
  return `${localDate(time)} ${[date.getHours(), date.getMinutes(), date.getSeconds()].map(twoDigits).join(':')}`;
}

const DAY_MS = 86_400_000;

/** Both are written as 2026-12-31, which is read as UTC, so every day is as long as the next. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}
