import { t } from '@renderer/i18n';
import { formatDate } from '@renderer/i18n/format';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Names the day of a daily challenge that is not today's, and is otherwise null. Dates are written as 2026-12-31. */
export function otherDay(date: string | null, today: string | undefined): string | null {
  if (!date || !today || date === today) return null;
  // A bare date is read in UTC, whose days are all alike. With a time it is read in the player's zone.
  return Date.parse(today) - Date.parse(date) === DAY_MS
    ? t('play.yesterday')
    : formatDate(Date.parse(`${date}T12:00`));
}
