import { t } from '@renderer/i18n';
import { describePair } from '@renderer/play/duo-words';
import { FRIEND, type Duo } from '@shared/core/duo';
import type { GameKind } from '@shared/games';
import { manifestOf } from '.';

/** With `duo`, it names both players. */
export function opponentName(kind: GameKind, opponent: string, duo?: Duo): string {
  if (opponent === FRIEND) return duo ? describePair(duo) : t('common.modes.duo');
  return manifestOf(kind).opponentName(opponent) ?? t('common.sides.them');
}
