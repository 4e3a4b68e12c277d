import { computed, toValue, type ComputedRef, type MaybeRef, type WritableComputedRef } from 'vue';
import { useKept } from '@renderer/ui/trail';

export interface Pages<Item> {
  /** From 1. It stays in range when the list shrinks. */
  readonly page: WritableComputedRef<number>;
  readonly pageCount: ComputedRef<number>;
  readonly shown: ComputedRef<readonly Item[]>;
}

/** The page is kept under `name`, for Back. */
export function usePages<Item>(items: () => readonly Item[], size: MaybeRef<number>, name: string): Pages<Item> {
  const wanted = useKept(name, 1);
  const pageCount = computed(() => Math.max(1, Math.ceil(items().length / toValue(size))));
  const page = computed({
    get: () => Math.min(wanted.value, pageCount.value),
    set: (value: number) => (wanted.value = Math.max(1, value)),
  });
  return {
    page,
    pageCount,
    shown: computed(() => items().slice((page.value - 1) * toValue(size), page.value * toValue(size))),
  };
}
