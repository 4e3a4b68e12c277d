import { useLaunchStore } from '@renderer/play/launch';
import { useAppStore } from '@renderer/state/app';
import { CASINO } from '@shared/blackjack/casino/model';
import type { BlackjackStart } from '@shared/blackjack/model';

export type Variant = NonNullable<BlackjackStart['variant']>;

interface Seat {
  isWaiting(mode: BlackjackStart['mode']): boolean;
  /** Goes back to the game that is waiting, or else starts one. */
  sit(mode: BlackjackStart['mode'], seed?: string): Promise<void>;
}

export function useSeat(variant: Variant): Seat {
  const kind = 'blackjack';
  const app = useAppStore();
  const launch = useLaunchStore();
  const isWaiting: Seat['isWaiting'] = (mode) =>
    app.inProgress.some((game) => game.kind === kind && game.variant === variant && game.mode === mode);

  return {
    isWaiting,
    sit(mode, seed = '') {
      if (isWaiting(mode)) return launch.goTo({ kind, mode, variant });
      const table = { kind, ...(variant === CASINO && { variant, decks: app.settings.shoe }) } as const;
      return launch.start(mode === 'regular' ? { ...table, mode } : { ...table, mode, seed: seed.trim() || undefined });
    },
  };
}
