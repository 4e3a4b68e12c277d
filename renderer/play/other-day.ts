import { t } from '@renderer/i18n';
import { formatDay } from '@renderer/i18n/format';
import { daysBetween } from '@shared/core/dates';

/** Names the day of a daily challenge that is not today's, and is otherwise null. Dates are written as 2026-12-31. */
export function otherDay(date: string | null, today: string | undefined): string | null {
  if (!date || !today || date === today) return null;
  return daysBetween(date, today) === 1 ? t('play.yesterday') : formatDay(date);
}
