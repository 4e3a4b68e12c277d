/** Orca neither speaks a focus that arrives as the last one is destroyed, nor changes its mode for it. */
const DELAY_MS = 100;

/** For when the focused element has just gone. It does nothing if the focus has by then been on anything but `from`. */
export function focusLater(find: () => HTMLElement | null, { from = 'body', preventScroll = true } = {}): void {
  const isUnplaced = (): boolean => document.activeElement?.matches(from) ?? false;
  let isWanted = true;
  // If what took the focus goes too, a later request knows better where it belongs.
  const noteFocus = (): void => void (isWanted &&= isUnplaced());
  document.addEventListener('focusin', noteFocus);
  setTimeout(() => {
    document.removeEventListener('focusin', noteFocus);
    if (isWanted && isUnplaced()) find()?.focus({ preventScroll });
  }, DELAY_MS);
}
