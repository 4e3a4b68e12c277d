import { onMounted, watchEffect } from 'vue';

/** Names the window, and starts the focus at the screen's heading unless the screen has placed it itself. */
export function useScreenTitle(title: () => string): void {
  watchEffect(() => {
    document.title = title() ? `${title()} · Trilane` : 'Trilane';
  });
  onMounted(() => {
    if (document.activeElement === document.body) document.querySelector('h1')?.focus({ preventScroll: true });
  });
}
