import { computed, type ComputedRef } from 'vue';
import { call } from '@renderer/state/client';
import { useReply } from '@renderer/state/use-reply';
import type { ReplyOf } from '@shared/contract';
import type { ReviewedMove } from '@shared/contract/play';
import { ok } from '@shared/core/result';

interface Advised {
  readonly advice: ComputedRef<ReplyOf<'coach.advice'> | null>;
  readonly loading: ComputedRef<boolean>;
}

/** The value of every choice at a reviewed move, which a page of a review is too large to carry. */
export function useAdvice(gameId: number, move: () => ReviewedMove | undefined): Advised {
  const { value: advice, loading } = useReply(
    () => (move()?.best ? { gameId, step: move()!.step } : undefined),
    async (request) => (request ? call('coach.advice', request) : ok(null)),
  );
  return {
    advice: computed(() => (loading.value ? null : advice.value)),
    loading: computed(() => loading.value),
  };
}
