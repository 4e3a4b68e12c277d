import { t } from '@renderer/i18n';
import type { GameKind } from '@shared/games';
import { manifestOf } from '.';

export function opponentName(kind: GameKind, opponent: string): string {
  return manifestOf(kind).opponentName(opponent) ?? t('common.sides.them');
}
