import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';
import type { GameSession } from '@renderer/play/game-session';
import { dialogIsOpen } from '@renderer/ui/hotkeys';
import { isPress, keyOf } from '@renderer/ui/keys';
import { motionScale } from '@renderer/ui/motion';
import { PressRun, type Input } from './press-run';

/** Shortcuts have no name here. Caps Lock and Insert are a screen reader's modifiers. */
const MODIFIERS = ['', 'Shift', 'CapsLock', 'Insert'];
/** Enter and Space do the same, so they make one run. */
const PRESS = 'Enter';

/** These keys only choose or move the focus, so they need no pause once the table is at rest. */
const CHOOSING_KEY = /^(\d|Arrow.*)$/;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The bar's buttons and dialogs go on working during an animation. */
function isExempt({ target }: Event): boolean {
  return dialogIsOpen() || (target instanceof Element && target.closest('[data-never-skips]') !== null);
}

function onlyChooses(input: Input, { target }: Event): boolean {
  if (typeof input === 'string') return CHOOSING_KEY.test(input);
  return target instanceof Element && target.closest('[aria-pressed]') !== null;
}

/** A click or a key skips the animation. It is then used up, with those that follow it in a run. */
export function useSkip(session: GameSession): void {
  const run = new PressRun();
  let latest: Input | null = null;
  let clickIsSpent = false;
  /** The first half of this double click has moved or skipped. */
  let clickHasActed = false;

  function isSpent(input: Input, event: Event): boolean {
    if (!session.player.waiting.value) return run.absorbs(input, event.timeStamp) && !onlyChooses(input, event);
    run.add(input, event.timeStamp);
    return true;
  }

  function skip(): void {
    if (session.player.waiting.value) session.skip();
  }

  function onPointerDown(event: PointerEvent): void {
    latest = { x: event.clientX, y: event.clientY };
    clickIsSpent = !isExempt(event) && isSpent(latest, event);
  }

  function onClick(event: MouseEvent): void {
    // A click made by a key has no count, and that key has been dealt with.
    if (event.detail === 0 || isExempt(event)) return;
    if (event.detail > 1 && clickHasActed) return swallow(event);
    clickHasActed = clickIsSpent;
    if (!clickIsSpent) return;
    swallow(event);
    skip();
  }

  function onKey(event: KeyboardEvent): void {
    const key = keyOf(event);
    if (MODIFIERS.includes(key)) return;
    latest = isPress(key) ? PRESS : key;
    if (dialogIsOpen() || (latest === PRESS && isExempt(event))) return;
    if (key === 'Tab') return void run.absorbs(key, event.timeStamp);
    if (!isSpent(latest, event)) return;
    swallow(event);
    if (!event.repeat) skip();
  }

  watch(
    session.busy,
    (busy) => {
      clickHasActed ||= busy;
      // Play again or the curtain takes the focus, and a press that was on its way to the last move must not land on it.
      const { outcome, curtain } = session.game.value;
      const hasEnded = !busy && (outcome !== null || curtain !== undefined);
      if (hasEnded && (motionScale.value > 0 || latest === PRESS)) run.add(PRESS, performance.now());
    },
    { flush: 'sync' },
  );
  useEventListener('pointerdown', onPointerDown, { capture: true });
  useEventListener('click', onClick, { capture: true });
  useEventListener('keydown', onKey, { capture: true });
}
