import { defineStore } from 'pinia';
import { useRouter } from 'vue-router';
import { t } from '@renderer/i18n';
import { attempt } from '@renderer/state';
import { useBookmark } from '@renderer/state/bookmark';
import { toast } from '@renderer/ui/toasts';
import { wayBack } from '@renderer/ui/trail';
import type { PuzzleEntry, PuzzlePage } from '@shared/contract/play';
import type { GameKind } from '@shared/games';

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

export const usePuzzlesStore = defineStore('puzzles', () => useBookmark<{ kind?: GameKind }>({}));

/** Gives a function that opens the next unsolved puzzle of the game chosen in the list, or else the list. */
export function useNextPuzzle(): (current?: Current) => Promise<void> {
  const router = useRouter();
  const place = usePuzzlesStore();

  return async (current) => {
    const origin = router.currentRoute.value;
    let refused = false;
    const next = await nextPuzzle(async (before) => {
      const result = await attempt('puzzle.list', { ...place.filter, before });
      refused ||= !result.ok;
      return result.ok ? result.value : null;
    }, current);
    if (refused || router.currentRoute.value !== origin) return;
    if (!next) toast(t('puzzles.noneLeft'), { tone: 'good' });
    if (next || current) await router.push(next ? puzzlePath(next) : wayBack(router, '/puzzles'));
  };
}
