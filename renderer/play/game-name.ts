import { t } from '@renderer/i18n';
import type { GameKind } from '@shared/games';

export function gameName(kind: GameKind): string {
  return t(`${kind}.name`);
}
