import type { GameKind, Mode } from '@shared/core/terms';

export interface GameSlot {
  readonly kind: GameKind;
  readonly mode: Mode;
}

/** Where a new game of each kind is set up. */
export const START_PATHS: Record<GameKind, string> = {
  battle: '/ladder',
  blackjack: '/start/blackjack',
  yahtzee: '/start/yahtzee',
};

export function playPath({ kind, mode }: GameSlot): string {
  return `/play/${kind}/${mode}`;
}
