import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import { isReturn } from '@renderer/ui/trail';
import { onPlayerChange } from './app';

interface Bookmark<Filter> {
  filter: ShallowRef<Filter>;
  /** From 1. */
  readonly page: ComputedRef<number>;
  /** The cursor that fetches this page. */
  readonly before: ComputedRef<number | undefined>;
  readonly turnTo: (before: number) => void;
  readonly turnBack: () => void;
  /** For the list's screen as it opens: it starts at the newest entries, unless Back has led to it. */
  readonly open: () => void;
}

/** A place in a list that is fetched by cursor. In a store, it outlasts a visit to one of the list's entries. */
export function useBookmark<Filter extends object>(unfiltered: Filter): Bookmark<Filter> {
  const filter = shallowRef(unfiltered) as ShallowRef<Filter>;
  const cursors = shallowRef<readonly number[]>([]);
  const before = computed(() => cursors.value.at(-1));

  watch(filter, () => (cursors.value = []), { flush: 'sync' });
  onPlayerChange(() => (filter.value = { ...unfiltered }));

  return {
    filter,
    page: computed(() => cursors.value.length + 1),
    before,
    turnTo(cursor) {
      // A held key asks again before the next page has come.
      if (cursor !== before.value) cursors.value = [...cursors.value, cursor];
    },
    turnBack: () => void (cursors.value = cursors.value.slice(0, -1)),
    open() {
      if (!isReturn()) cursors.value = [];
    },
  };
}
