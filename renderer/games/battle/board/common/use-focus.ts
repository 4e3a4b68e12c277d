import { nextTick, onMounted, watch, type ShallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { dialogIsOpen, useHotkey } from '@renderer/ui/hotkeys';

type Root = Readonly<ShallowRef<HTMLElement | null>>;

const HEADINGS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let isLeading = false;

/** Whether the focus that is arriving now was moved by the player, and not by the board. */
export const isPlayersFocus = (): boolean => !isLeading;

/** Once the screen has caught up, focuses the control that it marks with `data-next`. */
export async function focusNext(root: Root): Promise<void> {
  await nextTick();
  isLeading = true;
  root.value?.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });
  isLeading = false;
}

/** `moment` names what the player is asked for, and is null while nothing is. */
export function useFocusAt(root: Root, moment: () => string | null): void {
  function follow(): void {
    if (moment() !== null && !dialogIsOpen()) void focusNext(root);
  }
  onMounted(follow);
  watch(moment, follow);
}

function centreOf(element: Element): readonly [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The arrow keys move the focus to the nearest card that way. From outside the cards, any of them leads in. */
export function useArrowKeys(root: Root): void {
  const cards = (): HTMLElement[] => [...(root.value?.querySelectorAll<HTMLElement>('button.table-card') ?? [])];

  function steer(key: string): void {
    const [right, down] = HEADINGS[key];
    const [fromX, fromY] = centreOf(document.activeElement ?? document.body);
    const ahead = cards()
      .map((card) => {
        const [x, y] = centreOf(card);
        const along = (x - fromX) * right + (y - fromY) * down;
        const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
        return { card, along, distance: along + 3 * aside };
      })
      .filter(({ card, along }) => along > card.offsetWidth / 3);
    const nearest = ahead.sort((a, b) => a.distance - b.distance).at(0)?.card;
    (nearest ?? (root.value?.contains(document.activeElement) ? null : cards()[0]))?.focus();
  }

  useHotkey(Object.keys(HEADINGS), steer, {
    label: () => t('battle.keys.steer'),
    offered: () => cards().length > 0,
  });
}
