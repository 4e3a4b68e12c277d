import { hasMessage, t } from '@renderer/i18n';
import type { GameKind } from '@shared/core/terms';

/** `opponent` is a rival's id, a level, or `dealer`. */
export function opponentName(kind: GameKind, opponent: string): string {
  if (kind === 'blackjack') return t('common.dealer');
  const key = kind === 'battle' ? `cards.rivals.${opponent}.name` : `common.levels.${opponent}`;
  // A damaged save can name anyone.
  if (!hasMessage(key)) return t('common.sides.them');
  return kind === 'battle' ? t(key) : t('play.computerAt', { level: t(key) });
}
