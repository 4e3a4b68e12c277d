import equal from 'fast-deep-equal';
import { onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { Refusal, Result } from '@shared/core/result';
import { onPlayerChange, useAppStore } from './app';

export interface Reply<Value> {
  /** The latest answer. It stays while the next is awaited, so that turning a page does not flicker. */
  readonly value: ShallowRef<Value | null>;
  readonly problem: ShallowRef<Refusal | null>;
  readonly loading: Ref<boolean>;
  readonly reload: () => Promise<void>;
}

/** Asks at once and whenever `question` changes. An answer to an earlier question is dropped. */
export function useReply<Value, Question = null>(
  ask: (question: Question) => Promise<Result<Value>>,
  question: () => Question = () => null as Question,
): Reply<Value> {
  const value = shallowRef<Value | null>(null);
  const problem = shallowRef<Refusal | null>(null);
  const loading = ref(false);
  let latest = 0;

  async function reload(): Promise<void> {
    const turn = ++latest;
    loading.value = true;
    const result = await ask(question());
    if (turn !== latest) return;
    const answer = result.ok ? result.value : null;
    // Or whatever is drawn from it would start again, each time that another window does anything.
    if (!equal(answer, value.value)) value.value = answer;
    problem.value = result.ok ? null : result.refusal;
    loading.value = false;
  }

  watch(() => JSON.stringify(question()), reload, { immediate: true });
  onScopeDispose(() => latest++);
  return { value, problem, loading, reload };
}

/** For data that is the present player's. It is dropped when the player changes, and follows other windows. */
export function usePlayerReply<Value, Question = null>(
  ask: (question: Question) => Promise<Result<Value>>,
  question: () => Question = () => null as Question,
): Reply<Value> {
  const app = useAppStore();
  const reply = useReply(
    ({ asked }) => ask(asked),
    () => ({ asked: question(), generation: app.generation, revision: app.revision }),
  );
  onPlayerChange(() => (reply.value.value = null));
  return reply;
}
