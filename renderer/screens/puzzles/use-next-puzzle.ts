import { useRouter } from 'vue-router';
import { t } from '@renderer/i18n';
import { attempt } from '@renderer/state/client';
import { toast } from '@renderer/ui/toasts';
import { wayBack } from '@renderer/ui/trail';
import { nextPuzzle, puzzlePath } from './next-puzzle';
import { usePuzzlesStore } from './store';

/** Gives a function that opens the next unsolved puzzle of the game chosen in the list, or else the list. */
export function useNextPuzzle(): (current?: Parameters<typeof nextPuzzle>[1]) => Promise<void> {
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
