/** Orca neither speaks a focus that arrives as the last one is destroyed, nor changes its mode for it. */
const DELAY_MS = 100;

/** For when the focused element has just gone. It does nothing if the focus is by then on anything but `from`. */
export function focusLater(find: () => HTMLElement | null, { from = 'body', preventScroll = true } = {}): void {
  setTimeout(() => {
    if (document.activeElement?.matches(from)) find()?.focus({ preventScroll });
  }, DELAY_MS);
}
