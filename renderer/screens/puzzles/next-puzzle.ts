import type { PuzzleEntry, PuzzlePage } from '@shared/contract/play';

type Current = Pick<PuzzleEntry, 'gameId' | 'step'> & { readonly puzzleId?: number };
/** Null if the page cannot be had. */
type Lister = (before: number | undefined) => Promise<PuzzlePage | null>;

export function puzzlePath({ gameId, step, puzzleId }: PuzzleEntry): string {
  return `/puzzle/${gameId}/${step}?id=${puzzleId}`;
}

async function firstUnsolved(list: Lister, start: number | undefined, current?: Current): Promise<PuzzleEntry | null> {
  let page = await list(start);
  while (page && page.unsolved > 0) {
    const found = page.puzzles.find(
      ({ solved, gameId, step }) => !solved && (gameId !== current?.gameId || step !== current.step),
    );
    if (found) return found;
    page = page.next === null ? null : await list(page.next);
  }
  return null;
}

/** The next older unsolved puzzle. After the oldest comes the newest again. */
export async function nextPuzzle(list: Lister, current?: Current): Promise<PuzzleEntry | null> {
  const older = current?.puzzleId ? await firstUnsolved(list, current.puzzleId, current) : null;
  return older ?? firstUnsolved(list, undefined, current);
}
