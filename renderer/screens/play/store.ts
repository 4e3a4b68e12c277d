import { defineStore } from 'pinia';
import { computed, markRaw, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '@renderer/api/client';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { GameSession } from '@renderer/table/game-session';
import { useLaunchStore } from '@renderer/table/launch';
import type { GameSlot } from '@renderer/table/places';
import { toastRefusal } from '@renderer/ui/refusals';
import { toast } from '@renderer/ui/toasts';
import type { Refusal } from '@shared/core/result';
import type { GameKind } from '@shared/games';

/** Outlives a reload: the id of the game on the screen, until its end has been shown. */
const UNFINISHED_GAME = 'unfinishedGame';

export const usePlayStore = defineStore('play', () => {
  const router = useRouter();
  const launch = useLaunchStore();
  const session = shallowRef<GameSession | null>(null);
  /** Why the slot's game could not be opened. */
  const problem = shallowRef<Refusal | null>(null);
  const game = computed(() => session.value?.game.value ?? null);

  /** Grows whenever the screen changes games, so that a late answer is dropped. */
  let visit = 0;

  watch(game, (shown) => {
    if (shown && !shown.outcome) sessionStorage.setItem(UNFINISHED_GAME, String(shown.gameId));
    else sessionStorage.removeItem(UNFINISHED_GAME);
  });

  /** The game may have ended unseen, as when the page was reloaded before its last move had been animated. */
  async function leaveEmptySlot(kind: GameKind): Promise<void> {
    const missed = sessionStorage.getItem(UNFINISHED_GAME);
    sessionStorage.removeItem(UNFINISHED_GAME);
    await router.replace(missed ? `/replay/${missed}` : manifestOf(kind).startPath);
    if (missed) toast(t('play.seeTheReplay'), { title: t('play.endedMeanwhile') });
  }

  async function open(slot: GameSlot): Promise<void> {
    const thisVisit = ++visit;
    const fresh = launch.takeOpening(slot);
    const [{ presenter }, resumed] = await Promise.all([
      manifestOf(slot.kind).loadPresenter(),
      fresh ? null : call('game.resume', slot),
    ]);
    if (thisVisit !== visit) return;

    session.value?.close();
    session.value = null;
    problem.value = resumed?.ok === false ? resumed.refusal : null;
    const update = resumed?.ok ? resumed.value : fresh;
    if (update) {
      session.value = markRaw(new GameSession(presenter, update, () => void open(slot)));
      await (fresh ? session.value.begin() : session.value.resume());
    } else if (!problem.value) {
      await leaveEmptySlot(slot.kind);
    }
  }

  async function setAside(slot: GameSlot): Promise<void> {
    const result = await call('game.setAside', slot);
    sessionStorage.removeItem(UNFINISHED_GAME);
    if (result.ok) await open(slot);
    else toastRefusal(result.refusal);
  }

  function leave(): void {
    visit++;
    session.value?.close();
    session.value = null;
    problem.value = null;
  }

  return { session, problem, open, setAside, leave };
});
