import { onMounted, watch, type Ref } from 'vue';
import { dialogIsOpen } from '@renderer/ui/hotkeys';

/**
 * Puts the focus on the first die after a roll, and on Roll when a turn begins.
 * `awaited` names the moment in which the player is to move, and is null meanwhile.
 */
export function useTurnFocus(root: Readonly<Ref<HTMLElement | null>>, awaited: () => string | null): void {
  let focusedFor: string | null = null;

  function focusNextControl(): void {
    const moment = awaited();
    if (moment === null || dialogIsOpen()) return;
    if (moment === focusedFor && document.activeElement !== document.body) return;
    focusedFor = moment;
    root.value
      ?.querySelector<HTMLElement>('.tray-die:not([aria-disabled]), [data-roll]')
      ?.focus({ preventScroll: true });
  }

  onMounted(focusNextControl);
  watch(awaited, focusNextControl, { flush: 'post' });
}
