import { useEventListener } from '@vueuse/core';
import { shallowRef, type ShallowRef } from 'vue';

/** In pixels. A hand that wobbles less than this is clicking. */
const THRESHOLD = 8;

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

/** Dragging by mouse, pen or finger. The browser's own drag and drop does not follow a finger everywhere. */
export function useDrag<Item>({ lift, drop }: Handlers<Item>): Dragging<Item> {
  const drag = shallowRef<Drag<Item> | null>(null);
  let pressed: { item: Item; start: PointerEvent; zoom: number } | null = null;
  let dragged = false;

  function release(): void {
    pressed = null;
    drag.value = null;
  }

  useEventListener('pointerdown', () => (dragged = false), { capture: true });
  useEventListener('pointermove', (event) => {
    if (event.pointerId !== pressed?.start.pointerId) return;
    const { item, start, zoom } = pressed;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!dragged && Math.hypot(x, y) < THRESHOLD) return;
    if (!dragged) lift?.(item);
    dragged = true;
    drag.value = {
      item,
      x: event.clientX,
      y: event.clientY,
      style: { '--drag-x': `${x / zoom}px`, '--drag-y': `${y / zoom}px` },
      over: dropUnder(event),
    };
  });
  useEventListener('pointerup', (event) => {
    if (event.pointerId !== pressed?.start.pointerId) return;
    if (drag.value) drop(drag.value.item, dropUnder(event));
    release();
  });
  useEventListener(['pointercancel', 'blur'], release);

  return {
    drag,
    press(event, item) {
      if (event.button !== 0 || !event.isPrimary) return;
      pressed = { item, start: event, zoom: (event.currentTarget as Element).currentCSSZoom };
    },
    // A click from the keyboard has a count of 0.
    isPlainClick: ({ detail }) => detail === 0 || (detail === 1 && !dragged),
  };
}
