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
export function findingsOf(recovery: Recovery): Finding[] {
  const { games, gamesLost, gamesRewound, gamesWithoutMoves, rebuilt, backupMadeAt } = recovery;
  const whole = [
    games > 0 && counted('games', games),
    ...['battle', 'blackjack'].map((part) => !rebuilt.includes(part) && t(`data.recovery.whole.${part}`)),
    backupMadeAt !== null && t('data.recovery.backup', { date: formatDateTime(backupMadeAt) }),
  ];
  const partly = [
    gamesLost > 0 && counted('lost', gamesLost),
    gamesRewound > 0 && counted('rewound', gamesRewound),
    gamesWithoutMoves > 0 && counted('withoutMoves', gamesWithoutMoves),
    ...rebuilt.map((part) => t(`data.recovery.rebuilt.${part}`)),
  ];
  return [whole, partly].flatMap((texts) => texts.flatMap((text) => (text ? [{ text, whole: texts === whole }] : [])));
}
