/** Orca neither speaks a focus that arrives as the last one is destroyed, nor changes its mode for it. */
const DELAY_MS = 100;

/** For when the focused element has just gone. It does nothing if something else takes the focus meanwhile. */
export function focusLater(find: () => HTMLElement | null): void {
  setTimeout(() => {
    if (document.activeElement === document.body) find()?.focus({ preventScroll: true });
  }, DELAY_MS);
}
