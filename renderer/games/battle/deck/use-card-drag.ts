import { useEventListener } from '@vueuse/core';
import { shallowRef, type ShallowRef } from 'vue';
import type { CardId } from '@shared/battle/card';
import type { Zone } from './zones';

/** In CSS pixels. A press that moves less than this is a click. */
const SLACK = 6;

interface Drag {
  readonly card: CardId;
  readonly x: number;
  readonly y: number;
  readonly over: Zone | null;
}

interface CardDrag {
  readonly drag: Readonly<ShallowRef<Drag | null>>;
  readonly grab: (card: CardId, event: PointerEvent) => void;
}

function zoneAt(x: number, y: number): Zone | null {
  const zone = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-zone]')?.dataset.zone;
  return zone === 'deck' || zone === 'bench' ? zone : null;
}

/** Built on pointer events, because the browser's own drag and drop does not follow a finger everywhere. */
export function useCardDrag(drop: (card: CardId, zone: Zone) => void): CardDrag {
  const drag = shallowRef<Drag | null>(null);
  let press: { readonly card: CardId; readonly event: PointerEvent } | null = null;

  function release(): void {
    press = null;
    drag.value = null;
  }

  useEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    if (pointerId !== press?.event.pointerId) return;
    const distance = Math.hypot(x - press.event.clientX, y - press.event.clientY);
    if (drag.value || distance > SLACK) drag.value = { card: press.card, x, y, over: zoneAt(x, y) };
  });
  useEventListener('pointerup', ({ pointerId }) => {
    if (pointerId !== press?.event.pointerId) return;
    if (drag.value?.over) drop(drag.value.card, drag.value.over);
    release();
  });
  useEventListener(['pointercancel', 'blur'], release);

  function grab(card: CardId, event: PointerEvent): void {
    if (event.isPrimary && event.button === 0) press = { card, event };
  }

  return { drag, grab };
}
