import { defineStore } from 'pinia';
import { computed, markRaw, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '@renderer/api/client';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { attempt } from '@renderer/state/attempt';
import { GameSession } from '@renderer/table/game-session';
import { playPath, START_PATHS, type GameSlot } from '@renderer/table/places';
import { toastRefusal } from '@renderer/ui/refusals';
import { toast } from '@renderer/ui/toasts';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { Refusal } from '@shared/core/result';
import type { GameKind } from '@shared/core/terms';
import { loadPresenter } from './presenters';

/** Outlives a reload: the id of the game on the screen, until its end has been shown. */
const UNFINISHED_GAME = 'unfinishedGame';

export const usePlayStore = defineStore('play', () => {
  const router = useRouter();
  const app = useAppStore();
  const session = shallowRef<GameSession | null>(null);
  /** Why the slot's game could not be opened. */
  const problem = shallowRef<Refusal | null>(null);
  const game = computed(() => session.value?.game.value ?? null);

  /** A game that has been started, on its way to the play screen. */
  let opening: GameUpdate | null = null;
  let starting = false;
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
    await router.replace(missed ? `/replay/${missed}` : START_PATHS[kind]);
    if (missed) toast(t('play.seeTheReplay'), { title: t('play.endedMeanwhile') });
  }

  async function goTo(slot: GameSlot): Promise<void> {
    // Not awaited: the opening goes on for as long as it is animated.
    if (router.currentRoute.value.path === playPath(slot)) void open(slot);
    else await router.push(playPath(slot));
  }

  async function goToGameInTheWay({ kind, mode }: GameSlot): Promise<void> {
    await app.refresh();
    // A retry of the daily challenge needs the practice slot.
    const isTaken = app.inProgress.some((other) => other.kind === kind && other.mode === mode);
    await goTo({ kind, mode: isTaken ? mode : 'practice' });
  }

  async function start(request: RequestOf<'game.start'>): Promise<void> {
    if (starting) return;
    starting = true;
    try {
      const [result] = await Promise.all([attempt('game.start', request), loadPresenter(request.kind)]);
      opening = result.ok ? result.value : null;
      if (opening) await goTo(opening);
      else if (!result.ok && result.refusal.code === 'game-in-progress') await goToGameInTheWay(request);
    } finally {
      starting = false;
    }
  }

  async function open({ kind, mode }: GameSlot): Promise<void> {
    const thisVisit = ++visit;
    const fresh = opening?.kind === kind && opening.mode === mode ? opening : null;
    opening = null;
    const [presenter, resumed] = await Promise.all([
      loadPresenter(kind),
      fresh ? null : call('game.resume', { kind, mode }),
    ]);
    if (thisVisit !== visit) return;

    session.value?.close();
    session.value = null;
    problem.value = resumed?.ok === false ? resumed.refusal : null;
    const update = resumed?.ok ? resumed.value : fresh;
    if (update) {
      session.value = markRaw(new GameSession(presenter, update, () => void open({ kind, mode })));
      await (fresh ? session.value.begin() : session.value.resume());
    } else if (!problem.value) {
      await leaveEmptySlot(kind);
    }
  }

  async function setAside({ kind, mode }: GameSlot): Promise<void> {
    const result = await call('game.setAside', { kind, mode });
    sessionStorage.removeItem(UNFINISHED_GAME);
    if (result.ok) await open({ kind, mode });
    else toastRefusal(result.refusal);
  }

  function leave(): void {
    visit++;
    session.value?.close();
    session.value = null;
    problem.value = null;
  }

  return { session, problem, game, start, open, setAside, leave };
});
