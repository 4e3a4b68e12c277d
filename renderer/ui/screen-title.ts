import { onMounted, watchEffect } from 'vue';
import { focusLater } from './focus-later';

/** Names the window, and starts the focus at the screen's heading unless the screen has placed it itself. */
export function useScreenTitle(title: () => string): void {
  watchEffect(() => {
    document.title = title() ? `${title()} · Trilane` : 'Trilane';
  });
  onMounted(() => focusLater(() => document.querySelector('h1')));
}
