import type { Mode } from '@shared/core/terms';
import type { GameKind } from '@shared/games';

export interface GameSlot {
  readonly kind: GameKind;
  readonly mode: Mode;
}

export function playPath({ kind, mode }: GameSlot): string {
  return `/play/${kind}/${mode}`;
}
