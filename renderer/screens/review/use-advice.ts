import { computed, type ComputedRef } from 'vue';
import { call } from '@renderer/api/client';
import { useReply } from '@renderer/state/use-reply';
import type { PuzzleVerdict, ReviewedMove } from '@shared/contract/play';
import { ok } from '@shared/core/result';

interface Advised {
  readonly advice: ComputedRef<PuzzleVerdict['advice'] | null>;
  readonly loading: ComputedRef<boolean>;
}

/**
 * The value of every choice at a reviewed move, which a page of a review is too large to carry. Answering the
 * position with the move that was played changes nothing: a puzzle exists only where that move was an error.
 */
export function useAdvice(gameId: number, move: () => ReviewedMove | undefined): Advised {
  const { value: verdict, loading } = useReply(
    () => move() && { gameId, step: move()!.step, move: move()!.played },
    async (request) => (request ? call('puzzle.answer', request) : ok(null)),
  );
  return {
    advice: computed(() => (loading.value ? null : (verdict.value?.advice ?? null))),
    loading: computed(() => loading.value),
  };
}
