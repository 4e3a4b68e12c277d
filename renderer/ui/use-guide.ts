import { watch } from 'vue';
import { guide } from './announce';

/** Speaks these words when the screen opens and whenever they change: where keys are let through, prose is not read. */
export function useGuide(words: () => string | null): void {
  watch(words, (text) => text && guide(text), { immediate: true, flush: 'post' });
}
