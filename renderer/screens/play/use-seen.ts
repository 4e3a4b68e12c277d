import { until, useDocumentVisibility } from '@vueuse/core';
import type { GameSession } from '@renderer/play/game-session';
import { useAppStore } from '@renderer/state/app';
import { call } from '@renderer/state/client';

/** Tells the host once the ending has been played out where the player can see it. */
export async function useSeen({ game, busy }: GameSession): Promise<void> {
  const app = useAppStore();
  const visibility = useDocumentVisibility();
  await until(() => game.value.outcome !== null && !busy.value && visibility.value === 'visible').toBe(true);
  // If this cannot be saved, the ending is only shown once more.
  await call('game.seen', { gameId: game.value.gameId });
  await app.refresh();
}
