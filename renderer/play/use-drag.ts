import { useEventListener } from '@vueuse/core';
import { shallowRef, type ShallowRef } from 'vue';

/** In pixels. The item stays put under a hand that moves less than this. */
const WOBBLE = 8;
/** In pixels. A drag takes the pointer off the item, and further than this. */
const SLIP = 32;

interface Press<Item> {
  readonly item: Item;
  readonly start: PointerEvent;
  readonly element: Element;
  readonly home: DOMRect;
  /** 2 for the second half of a double click. */
  count: number;
  /** It has become a drag. */
  isAway: boolean;
}

interface Drag<Item> {
  readonly item: Item;
  /** The pointer, in the window's pixels. */
  readonly x: number;
  readonly y: number;
  /** For the dragged element, in its own pixels. */
  readonly style: Record<string, string>;
  /** The `data-drop` of what lies under the pointer. */
  readonly over: string | null;
}

interface Handlers<Item> {
  lift?(item: Item): void;
  drop(item: Item, place: string | null): void;
}

interface Dragging<Item> {
  readonly drag: Readonly<ShallowRef<Drag<Item> | null>>;
  press(event: PointerEvent, item: Item): void;
  /** False for the click that ends a drag, and for the second of a double click. */
  isPlainClick(event: MouseEvent): boolean;
}

function dropUnder({ clientX, clientY }: PointerEvent): string | null {
  const place = document.elementsFromPoint(clientX, clientY).find((element) => element.hasAttribute('data-drop'));
  return place?.getAttribute('data-drop') ?? null;
}

function isWithin({ left, right, top, bottom }: DOMRect, { clientX, clientY }: PointerEvent): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * Dragging by mouse, pen or finger. The browser's own drag and drop does not follow a finger everywhere. A press that
 * never gets away from where it began is a click, however it has slipped.
 */
export function useDrag<Item>({ lift, drop }: Handlers<Item>): Dragging<Item> {
  const drag = shallowRef<Drag<Item> | null>(null);
  let pressed: Press<Item> | null = null;
  /** The latest press has been dealt with, whatever click the browser may still make of it. */
  let settled = false;

  function release(): void {
    pressed = null;
    drag.value = null;
  }

  function follow(event: PointerEvent): void {
    if (event.pointerId !== pressed?.start.pointerId) return;
    const { item, start, element, home } = pressed;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!drag.value && Math.hypot(x, y) < WOBBLE) return;
    if (!pressed.isAway && Math.hypot(x, y) > SLIP && !isWithin(home, event)) {
      pressed.isAway = true;
      lift?.(item);
    }
    drag.value = {
      item,
      x: event.clientX,
      y: event.clientY,
      style: { '--drag-x': `${x / element.currentCSSZoom}px`, '--drag-y': `${y / element.currentCSSZoom}px` },
      over: pressed.isAway ? dropUnder(event) : null,
    };
  }

  function letGo(event: PointerEvent): void {
    if (event.pointerId !== pressed?.start.pointerId) return;
    const { item, element, isAway, count } = pressed;
    // The browser makes no click for a finger that has moved, nor for a mouse that has slid off the edge.
    const hasSlipped = drag.value !== null || !element.contains(event.target as Node);
    release();
    if (isAway) drop(item, dropUnder(event));
    else if (hasSlipped)
      element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: count }));
    settled = hasSlipped;
  }

  useEventListener('pointerdown', () => (settled = false), { capture: true });
  // A pointer event has no click count.
  useEventListener('mousedown', ({ detail }) => pressed && (pressed.count = detail));
  useEventListener('pointermove', follow);
  useEventListener('pointerup', letGo);
  useEventListener(['pointercancel', 'blur'], release);

  return {
    drag,
    press(start, item) {
      if (start.button !== 0 || !start.isPrimary) return;
      const element = start.currentTarget as Element;
      pressed = { item, start, element, home: element.getBoundingClientRect(), count: 1, isAway: false };
    },
    // A click from the keyboard has a count of 0.
    isPlainClick: ({ detail }) => detail === 0 || (detail === 1 && !settled),
  };
}
