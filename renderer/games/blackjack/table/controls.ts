import { nextTick, onMounted, watch, type ShallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { confirm } from '@renderer/ui/confirm';
import { dialogIsOpen } from '@renderer/ui/hotkeys';
import { BEST_TOTAL, DEALER_STAYS_AT } from '@shared/blackjack/hand';
import type { BlackjackMove, BlackjackView } from '@shared/blackjack/model';

type MoveType = BlackjackMove['type'];

/** The control that does least harm if Enter is pressed without looking. */
function safestMove({ phase, playerTotal }: BlackjackView): MoveType {
  if (phase === 'settled') return 'deal';
  return playerTotal.total >= DEALER_STAYS_AT ? 'stay' : 'hit';
}

/** Whenever a new choice is open, puts the focus on the control whose `data-move` suits it. */
export function useMoveFocus(
  controls: Readonly<ShallowRef<HTMLElement | null>>,
  props: { readonly view: BlackjackView; readonly busy: boolean },
): void {
  async function placeFocus(): Promise<void> {
    await nextTick();
    if (props.busy || dialogIsOpen()) return;
    controls.value?.querySelector<HTMLElement>(`[data-move="${safestMove(props.view)}"]`)?.focus();
  }

  onMounted(placeFocus);
  watch([() => props.busy, () => props.view], placeFocus);
}

/** A Hit at 21 is legal and nearly always a slip, so it is asked about first. */
export async function isMeant(type: MoveType, { playerTotal }: BlackjackView): Promise<boolean> {
  if (type !== 'hit' || playerTotal.total !== BEST_TOTAL) return true;
  return confirm({
    title: t('blackjack.slip.title'),
    text: t(playerTotal.soft ? 'blackjack.slip.soft' : 'blackjack.slip.hard'),
    action: t('blackjack.slip.action'),
    danger: true,
  });
}
