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

import { useEventListener, useMutationObserver } from '@vueuse/core';
import { onMounted, watchEffect } from 'vue';

/** Finds a control again on a screen that has been drawn anew. */
export type Finder = () => HTMLElement | null;

const CONTROLS = 'a[href], button, input, select';
const LISTS = 'ul, ol, [data-list]';
/** Where the focus is on a screen that has only just opened. */
const UNPLACED = 'body, h1';

/** The screen's own: under a dialog, that is what opened it. */
let latest: HTMLElement | null = null;
let findStandIn: Finder | null = null;

function controlsIn(part: Element): HTMLElement[] {
  return part.matches(CONTROLS) ? [part as HTMLElement] : [...part.querySelectorAll<HTMLElement>(CONTROLS)];
}

function rowsOf(list: Element): HTMLElement[][] {
  return [...list.children].map(controlsIn).filter((controls) => controls.length > 0);
}

function standInFor(control: HTMLElement): Finder | null {
  const list = control.closest(LISTS);
  const rows = list ? rowsOf(list) : [];
  const row = rows.findIndex((controls) => controls.includes(control));
  if (!list || row < 0) return null;
  const place = rows[row].indexOf(control);
  return () => {
    const now = list.isConnected ? rowsOf(list) : [];
    const controls = now.at(row) ?? now.at(-1);
    return controls?.at(place) ?? controls?.at(0) ?? null;
  };
}

/** When a list turns its page under the focus, the focus goes to what stands in the same place. */
export function useFocusMemory(): void {
  useEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.closest('main')) return;
    latest = target;
    findStandIn = standInFor(target);
  });
  useMutationObserver(
    document.body,
    () => {
      if (findStandIn && !latest?.isConnected) focusLater(findStandIn);
    },
    { childList: true, subtree: true },
  );
}

function nameOf(control: HTMLElement): string {
  return control.getAttribute('href') ?? control.getAttribute('aria-label') ?? control.textContent;
}

function namesakes(name: string): HTMLElement[] {
  const screen = document.querySelector('main');
  return screen ? controlsIn(screen).filter((control) => nameOf(control) === name) : [];
}

/** For a screen that is about to be left. */
export function markFocus(): Finder | null {
  findStandIn = null;
  if (!latest?.isConnected || !latest.matches(CONTROLS)) return null;
  const name = nameOf(latest);
  const place = namesakes(name).indexOf(latest);
  return () => namesakes(name)[place] ?? null;
}

/** Waits for the control to be drawn, unless the player or the screen puts the focus elsewhere. Gives a way to stop. */
export function restoreFocus(find: Finder): () => void {
  const observer = new MutationObserver(() => {
    if (!document.activeElement?.matches(UNPLACED)) return stop();
    focusLater(() => (isStopped ? null : find()), { from: UNPLACED, preventScroll: false });
  });
  let isStopped = false;

  function stop(): void {
    isStopped = true;
    observer.disconnect();
  }

  observer.observe(document.body, { childList: true, subtree: true });
  return stop;
}

/** Names the window, and starts the focus at the screen's heading unless the screen has placed it itself. */
export function useScreenTitle(title: () => string): void {
  watchEffect(() => {
    document.title = title() ? `${title()} · Trilane` : 'Trilane';
  });
  onMounted(() => focusLater(() => document.querySelector('h1')));
}
