import { onScopeDispose, ref, shallowRef, type Ref } from 'vue';
import type { Result } from '@shared/core/result';

interface Answering<Move, Verdict> {
  readonly verdict: Ref<Verdict | null>;
  readonly judging: Ref<boolean>;
  /** A board's key: each try gets a fresh one, without the choices of the last. */
  readonly tries: Ref<number>;
  /** Gives the verdict, unless the answer was refused or the player has left. */
  answer(move: Move): Promise<Verdict | null>;
  retry(): void;
}

/** One question on a board, as a puzzle or a lesson asks it. */
export function useAnswer<Move, Verdict>(judge: (move: Move) => Promise<Result<Verdict>>): Answering<Move, Verdict> {
  const verdict = shallowRef<Verdict | null>(null);
  const judging = ref(false);
  const tries = ref(0);
  let hasLeft = false;

  async function answer(move: Move): Promise<Verdict | null> {
    if (judging.value || verdict.value) return null;
    judging.value = true;
    const result = await judge(move);
    judging.value = false;
    return result.ok && !hasLeft ? (verdict.value = result.value) : null;
  }

  function retry(): void {
    verdict.value = null;
    tries.value++;
  }

  onScopeDispose(() => (hasLeft = true));
  return { verdict, judging, tries, answer, retry };
}
