import { t } from '@renderer/i18n';
import { formatDateTime, formatNumber } from '@renderer/i18n/format';
import type { Recovery } from '@shared/contract/data';

export interface Finding {
  readonly text: string;
  /** It tells of something that came back whole. */
  readonly whole: boolean;
}

const counted = (key: string, count: number): string =>
  t(`data.recovery.${key}`, { games: formatNumber(count) }, count);

/** What came back, and then what did not. */
export function findingsOf({ games, gamesLost, gamesWithoutMoves, rebuilt, backupMadeAt }: Recovery): Finding[] {
  const whole = [
    games > 0 && counted('games', games),
    !rebuilt.includes('holdings') && t('data.recovery.holdings'),
    backupMadeAt !== null && t('data.recovery.backup', { date: formatDateTime(backupMadeAt) }),
  ];
  const partly = [
    gamesLost > 0 && counted('lost', gamesLost),
    gamesWithoutMoves > 0 && counted('withoutMoves', gamesWithoutMoves),
    ...rebuilt.map((part) => t(`data.recovery.rebuilt.${part}`)),
  ];
  return [whole, partly].flatMap((texts) => texts.flatMap((text) => (text ? [{ text, whole: texts === whole }] : [])));
}
