import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';
import type { GameSession } from '@renderer/table/game-session';
import { dialogIsOpen } from '@renderer/ui/hotkeys';

const NAVIGATION_KEYS = ['Tab', 'Shift', 'Control', 'Alt', 'Meta', 'CapsLock', 'Insert'];

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The bar's buttons and dialogs go on working during an animation. */
function isExempt({ target }: Event): boolean {
  return dialogIsOpen() || (target instanceof Element && target.closest('[data-never-skips]') !== null);
}

/** A click or a key skips the animation, and is then used up: it never also presses what appears in its place. */
export function useSkip(session: GameSession): void {
  let pressedToSkip = false;
  /** The first click of this run of clicks has moved or skipped. */
  let runHasActed = false;

  watch(session.busy, (busy) => (runHasActed ||= busy), { flush: 'sync' });

  function onClick(event: MouseEvent): void {
    // A click made by a key has no count, and that key has been dealt with.
    if (event.detail === 0 || isExempt(event)) return;
    if (event.detail > 1 && runHasActed) return swallow(event);
    runHasActed = pressedToSkip;
    if (!pressedToSkip) return;
    swallow(event);
    if (session.player.waiting.value) session.skip();
  }

  function onKey(event: KeyboardEvent): void {
    if (!session.player.waiting.value || dialogIsOpen()) return;
    if (NAVIGATION_KEYS.includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if ((event.key === 'Enter' || event.key === ' ') && isExempt(event)) return;
    swallow(event);
    if (!event.repeat) session.skip();
  }

  useEventListener('pointerdown', () => (pressedToSkip = session.player.waiting.value), { capture: true });
  useEventListener('click', onClick, { capture: true });
  useEventListener('keydown', onKey, { capture: true });
}
