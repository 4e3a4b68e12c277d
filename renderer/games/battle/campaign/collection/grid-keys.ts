import { keyOf } from '@renderer/ui/keys';

/** The place that an arrow, Home or End leads to in a grid. Null for any other key. */
export function placeAfterKey(key: string, place: number, count: number, columns: number): number | null {
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  if (step === undefined) return null;
  return Math.min(Math.max(place + step, 0), count - 1);
}

/** For a list's `keydown`: the arrows move the focus among its card buttons. */
export function steerFocus(event: KeyboardEvent, columns: number): void {
  if (!(event.currentTarget instanceof HTMLElement)) return;
  const cards = [...event.currentTarget.querySelectorAll<HTMLElement>('.card-button')];
  const from = cards.findIndex((card) => card === event.target);
  const to = from < 0 ? null : placeAfterKey(keyOf(event), from, cards.length, columns);
  if (to === null) return;
  event.preventDefault();
  cards[to].focus();
}
