import { useTimeoutFn } from '@vueuse/core';
import { watch } from 'vue';
import { call } from '@renderer/state/client';
import type { RequestOf } from '@shared/contract';

/** Long enough to pass a choice by without starting its work. */
const SETTLES_AFTER_MS = 250;

/** Lets the opponent start thinking about the game that the player looks likely to start. Null stands for none. */
export function usePreparing(likely: () => RequestOf<'game.prepare'> | null): void {
  const { start } = useTimeoutFn(
    () => {
      const request = likely();
      // Whatever is refused here is refused again, and shown, if the game is started.
      if (request) void call('game.prepare', request);
    },
    SETTLES_AFTER_MS,
    { immediate: false },
  );
  watch(likely, () => start(), { immediate: true });
}
