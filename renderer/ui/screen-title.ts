import { useTimeoutFn } from '@vueuse/core';
import { watchEffect } from 'vue';

/** Orca neither speaks a focus that arrives as the last one is destroyed, nor changes its mode for it. */
const FOCUS_DELAY_MS = 100;

/** Names the window, and starts the focus at the screen's heading unless the screen has placed it itself. */
export function useScreenTitle(title: () => string): void {
  watchEffect(() => {
    document.title = title() ? `${title()} · Trilane` : 'Trilane';
  });
  useTimeoutFn(() => {
    if (document.activeElement === document.body) document.querySelector('h1')?.focus({ preventScroll: true });
  }, FOCUS_DELAY_MS);
}
