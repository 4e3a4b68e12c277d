import { nextTick, onMounted, watch, type ShallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { confirm } from '@renderer/ui/confirm';
import { dialogIsOpen } from '@renderer/ui/hotkeys';
import { BEST_TOTAL, DEALER_STAYS_AT, type HandTotal } from '@shared/blackjack/hand';
import type { Play } from '@shared/blackjack/model';

/** The control that does least harm if Enter is pressed without looking. */
export function safestPlay({ total }: HandTotal): Play {
  return total >= DEALER_STAYS_AT ? 'stay' : 'hit';
}

/** Whenever a new choice is open, puts the focus on the control whose `data-move` is the safest. */
export function useMoveFocus(
  controls: Readonly<ShallowRef<HTMLElement | null>>,
  props: { readonly view: object; readonly busy: boolean },
  safestMove: () => string,
): void {
  async function placeFocus(): Promise<void> {
    await nextTick();
    if (props.busy || dialogIsOpen()) return;
    controls.value?.querySelector<HTMLElement>(`[data-move="${safestMove()}"]`)?.focus();
  }

  onMounted(placeFocus);
  watch([() => props.busy, () => props.view], placeFocus);
}

/** Taking a card at 21 is legal and nearly always a slip, so it is asked about first. */
export async function isMeant(type: string, playerTotal: HandTotal): Promise<boolean> {
  if ((type !== 'hit' && type !== 'double') || playerTotal.total !== BEST_TOTAL) return true;
  return confirm({
    title: t(type === 'hit' ? 'blackjack.slip.title' : 'casino.slip.title'),
    text: t(playerTotal.soft ? 'blackjack.slip.soft' : 'blackjack.slip.hard'),
    action: t(type === 'hit' ? 'blackjack.slip.action' : 'casino.slip.action'),
    danger: true,
  });
}
