import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '@renderer/i18n';
import { call, useAppStore } from '@renderer/state';
import { confirm, confirmLoss } from '@renderer/ui/confirm';
import { toastRefusal } from '@renderer/ui/toasts';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { GameListing, PlayerStatus } from '@shared/contract/player';
import type { Refusal } from '@shared/core/result';
import { counts } from '@shared/core/terms';
import { playPath, type GameSlot } from './places';
import { gameName } from './words';

type Start = RequestOf<'game.start'>;

/** On a day whose challenge is a battle, the host starts that. */
export const dailyStart = (date: string, retry: boolean): Start => ({ kind: 'gauntlet', mode: 'daily', date, retry });

function agreesTo(question: string, { kind }: GameSlot): Promise<boolean> {
  const [title, text, action] = ['title', 'text', 'action'].map((part) =>
    t(`play.questions.${question}.${part}`, { game: gameName(kind) }),
  );
  return confirm({ title, text, action });
}

/** Starts games, and hands them to the play screen. Nothing but what was asked for is opened without a question. */
export const useLaunchStore = defineStore('launch', () => {
  const router = useRouter();
  const app = useAppStore();
  /** Grows when the play screen must open its slot again, since the address stays the same. */
  const reopenings = ref(0);

  /** A game that has been started, on its way to the play screen. */
  let opening: GameUpdate | null = null;
  let starting = false;

  async function goTo(slot: GameSlot): Promise<void> {
    if (router.currentRoute.value.fullPath === playPath(slot)) reopenings.value++;
    else await router.push(playPath(slot));
  }

  async function offerToday({ date, attempted }: PlayerStatus['daily']): Promise<void> {
    const request = dailyStart(date, attempted);
    if (await agreesTo(attempted ? 'newDayRetry' : 'newDay', request)) await start(request);
  }

  async function offerWayPast(waiting: GameListing, request: Start): Promise<void> {
    if (request.mode === 'daily' && waiting.dailyDate === request.date) await goTo(waiting);
    else if (request.mode !== 'regular' && !counts(waiting.mode)) {
      const agreed = await confirmLoss(`play.questions.discard.${request.mode}`, { game: gameName(waiting.kind) });
      if (agreed) await start({ ...request, discard: waiting.gameId });
    } else if (await agreesTo('waiting', waiting)) await goTo(waiting);
  }

  async function answerRefusal(request: Start, refusal: Refusal): Promise<void> {
    await app.refresh();
    const { player } = app;
    if (!player) return toastRefusal(refusal);
    if (refusal.code === 'challenge-changed' && request.mode === 'daily' && request.date !== player.daily.date) {
      return offerToday(player.daily);
    }
    const waiting =
      refusal.code === 'game-in-progress' && player.inProgress.find(({ gameId }) => gameId === refusal.detail?.gameId);
    return waiting ? offerWayPast(waiting, request) : toastRefusal(refusal);
  }

  async function start(request: Start): Promise<void> {
    if (starting) return;
    starting = true;
    const isSeeded = request.mode === 'practice' && request.seed !== undefined;
    const tidy = isSeeded ? { ...request, seed: tidySeed(request.seed.trim()) || undefined } : request;
    const result = await call('game.start', tidy);
    try {
      opening = result.ok ? result.value : null;
      if (opening) await goTo(opening);
    } finally {
      starting = false;
    }
    if (!result.ok) await answerRefusal(request, result.refusal);
  }

  /** Sees that the slot has a game, without going there. False if it cannot have one. */
  async function prepare(request: Start): Promise<boolean> {
    const result = await call('game.start', request);
    if (result.ok) opening = result.value;
    const isReady = result.ok || result.refusal.code === 'game-in-progress';
    if (!isReady) toastRefusal(result.refusal);
    return isReady;
  }

  /** Null unless that slot's game has just been started. */
  function takeOpening(slot: GameSlot): GameUpdate | null {
    const fresh = opening && playPath(opening) === playPath(slot) ? opening : null;
    opening = null;
    return fresh;
  }

  return { reopenings, goTo, start, prepare, takeOpening };
});

const WHOLE_SEED = /^[0-9a-f]{32}$/i;

/** A whole seed that has come with spaces, line ends or unseen marks in it is still that seed. Other text stays. */
export function tidySeed(typed: string): string {
  const digits = typed.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  return WHOLE_SEED.test(digits) ? digits : typed;
}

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
