import type { PuzzleEntry } from '@shared/contract/play';
import { CLASSIC, type Mode } from '@shared/core/terms';
import type { GameKind } from '@shared/games';

export interface GameSlot {
  readonly kind: GameKind;
  readonly mode: Mode;
  /** The classic one if left out. */
  readonly variant?: string;
}

export function playPath({ kind, mode, variant = CLASSIC }: GameSlot): string {
  return `/play/${kind}/${mode}${variant === CLASSIC ? '' : `/${variant}`}`;
}

/** The table of a finished game, as it ended. */
export function endingPath(game: GameSlot & { readonly gameId: number }): string {
  return `${playPath(game)}?ended=${game.gameId}`;
}

/** With `only`, the puzzles that follow are of that game too. */
export function puzzlePath({ gameId, step, puzzleId }: PuzzleEntry, only?: GameKind): string {
  return `/puzzle/${gameId}/${step}?id=${puzzleId}${only ? `&only=${only}` : ''}`;
}
