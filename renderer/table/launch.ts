import { defineStore } from 'pinia';
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { useAppStore } from '@renderer/state/app';
import { attempt } from '@renderer/state/attempt';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import { playPath, type GameSlot } from './places';

/** Starts games, and hands them to the play screen. */
export const useLaunchStore = defineStore('launch', () => {
  const router = useRouter();
  const app = useAppStore();
  /** Grows when the play screen must open its slot again, since the address stays the same. */
  const reopenings = ref(0);

  /** A game that has been started, on its way to the play screen. */
  let opening: GameUpdate | null = null;
  let starting = false;

  async function goTo(slot: GameSlot): Promise<void> {
    if (router.currentRoute.value.path === playPath(slot)) reopenings.value++;
    else await router.push(playPath(slot));
  }

  async function goToGameInTheWay(wanted: GameSlot): Promise<void> {
    await app.refresh();
    // Variants may share one slot, and a retry of the daily challenge needs the practice slot.
    const inMode = app.inProgress.filter(({ kind, mode }) => kind === wanted.kind && mode === wanted.mode);
    const inTheWay = inMode.find((other) => playPath(other) === playPath(wanted)) ?? inMode.at(0);
    await goTo(inTheWay ?? { kind: wanted.kind, mode: 'practice' });
  }

  async function start(request: RequestOf<'game.start'>): Promise<void> {
    if (starting) return;
    starting = true;
    try {
      const result = await attempt('game.start', request);
      opening = result.ok ? result.value : null;
      if (opening) await goTo(opening);
      else if (!result.ok && result.refusal.code === 'game-in-progress') await goToGameInTheWay(request);
    } finally {
      starting = false;
    }
  }

  /** Null unless that slot's game has just been started. */
  function takeOpening(slot: GameSlot): GameUpdate | null {
    const fresh = opening && playPath(opening) === playPath(slot) ? opening : null;
    opening = null;
    return fresh;
  }

  return { reopenings, start, takeOpening };
});
