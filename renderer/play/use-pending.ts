import { computed, shallowRef, watch, type Ref } from 'vue';
import type { Pending } from '@shared/contract/play';

interface Keeping<Choice> {
  /** What was kept of it. Null if nothing was, or if that does not fit the table. */
  readonly saved: () => Choice | null;
  readonly untouched: () => Choice;
  /** The choice starts again whenever this changes. */
  readonly moment: () => string;
  /** Hears the player's own changes only. */
  readonly keep: (choice: Choice) => void;
}

/** A board's half-made move. */
export function usePending<Choice extends Pending>({ saved, untouched, moment, keep }: Keeping<Choice>): Ref<Choice> {
  const choice = shallowRef<Choice>(saved() ?? untouched());
  watch(moment, () => (choice.value = saved() ?? untouched()));
  watch(saved, (given) => given && (choice.value = given));
  return computed({
    get: (): Choice => choice.value as Choice,
    set(changed) {
      choice.value = changed;
      keep(changed);
    },
  });
}
