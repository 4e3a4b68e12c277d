import { computed, toValue, type ComputedRef, type MaybeRef, type WritableComputedRef } from 'vue';
import { keyOf } from '@renderer/ui/keys';
import { useKept } from '@renderer/ui/trail';

/** The place that an arrow, Home or End leads to in a grid. Null for any other key. */
export function placeAfterKey(key: string, place: number, count: number, columns: number): number | null {
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  if (step === undefined) return null;
  return Math.min(Math.max(place + step, 0), count - 1);
}

/** For a list's `keydown`: the arrows move the focus among its card buttons. */
export function steerFocus(event: KeyboardEvent, columns: number): void {
  if (!(event.currentTarget instanceof HTMLElement)) return;
  const cards = [...event.currentTarget.querySelectorAll<HTMLElement>('.card-button')];
  const from = cards.findIndex((card) => card === event.target);
  const to = from < 0 ? null : placeAfterKey(keyOf(event), from, cards.length, columns);
  if (to === null) return;
  event.preventDefault();
  cards[to].focus();
}

interface Pages<Item> {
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
