import equal from 'fast-deep-equal';
import { defineStore } from 'pinia';
import { markRaw, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { GameSession } from '@renderer/play/game-session';
import { useLaunchStore } from '@renderer/play/launch';
import { playPath, type GameSlot } from '@renderer/play/places';
import { onPlayerChange, useAppStore } from '@renderer/state/app';
import { call } from '@renderer/state/client';
import { toast, toastRefusal } from '@renderer/ui/toasts';
import type { Change } from '@shared/contract/host';
import type { Ending, GameUpdate } from '@shared/contract/play';
import { ok, type Refusal, type Result } from '@shared/core/result';

const standingOf = ({ gameId, step, assisted, view }: GameUpdate): unknown => [gameId, step, assisted, view];

function mayConcern({ game, busy }: GameSession, change: Change): boolean {
  if (game.value.outcome || change.call === 'game.seen') return false;
  // A change without a call may stand for any that were missed. A busy table is about to hear from the host anyway.
  return change.call ? change.gameId === game.value.gameId : !busy.value;
}

/** The host shows a curtain to whoever asks, so it is no sign that this window's has fallen, unless another lifted it. */
function isStillLifted({ game }: GameSession, found: GameUpdate, { call }: Change): boolean {
  const { gameId, step } = game.value;
  return found.curtain !== undefined && found.gameId === gameId && found.step === step && call !== 'game.lift';
}

function setUpPath({ kind, mode, variant }: GameSlot): string {
  const { duoPath, startPath } = manifestOf(kind);
  return (mode === 'duo' && duoPath) || (variant === 'casino' ? '/casino' : startPath);
}

export const usePlayStore = defineStore('play', () => {
  const router = useRouter();
  const app = useAppStore();
  const launch = useLaunchStore();
  const session = shallowRef<GameSession | null>(null);
  /** Why the slot's game could not be opened. */
  const problem = shallowRef<Refusal | null>(null);

  /** Grows whenever the screen changes games, so that a late answer is dropped. */
  let visit = 0;

  /** A slot that is empty gives the game that has just ended in it: on this screen, or unseen. */
  async function gameIn(slot: GameSlot): Promise<Result<GameUpdate | Ending | null>> {
    const resumed = await call('game.resume', slot);
    if (!resumed.ok || resumed.value) return resumed;
    await app.refresh();
    const last = session.value?.game.value ?? app.unseenEndings.find((game) => playPath(game) === playPath(slot));
    const ending = last && (await call('game.ending', { gameId: last.gameId }));
    return ending?.ok ? ending : resumed;
  }

  /** `isFollowed` if another window is playing it. */
  async function show(
    slot: GameSlot,
    found: Result<GameUpdate | Ending | null>,
    isNew: boolean,
    isFollowed = false,
  ): Promise<void> {
    const thisVisit = visit;
    const update = found.ok ? found.value : null;
    const { presenter } = await manifestOf((update ?? slot).kind).loadPresenter();
    if (thisVisit !== visit) return;

    const isUnseen = update !== null && 'unseen' in update && update.unseen;
    if (isUnseen && !session.value) toast(t('play.endedUnseen'), { title: t('play.endedMeanwhile') });
    session.value?.close();
    session.value = update && markRaw(new GameSession(presenter, update, () => void open(slot)));
    problem.value = found.ok ? null : found.refusal;
    if (isNew || isUnseen) await session.value?.begin();
    else if (session.value) await session.value.resume(isFollowed);
    else if (found.ok) await router.replace(setUpPath(slot));
  }

  /** Opens the slot's game, or else the finished one with the id `ended`. */
  async function open(slot: GameSlot, ended?: number): Promise<void> {
    const thisVisit = ++visit;
    const fresh = launch.takeOpening(slot);
    const found = fresh ? ok(fresh) : await (ended ? call('game.ending', { gameId: ended }) : gameIn(slot));
    // Or it would come up at every start.
    if (ended && !found.ok && found.refusal.code === 'game-unreadable') void call('game.seen', { gameId: ended });
    if (thisVisit === visit) await show(slot, found, fresh !== null);
  }

  /** Catches up with what another window has done to the game on the screen. */
  async function follow(slot: GameSlot, change: Change): Promise<void> {
    const shown = session.value;
    if (!shown || !mayConcern(shown, change)) return;
    const thisVisit = ++visit;
    const actions = shown.actions;
    const found = await gameIn(slot);
    // If the player has acted here meanwhile, this answer is the older one.
    if (thisVisit !== visit || shown.actions !== actions || !found.ok) return;
    if (found.value && isStillLifted(shown, found.value, change)) return;
    if (found.value && equal(standingOf(found.value), standingOf(shown.game.value))) {
      shown.pending.value = found.value.pending;
    } else await show(slot, found, false, true);
  }

  async function vacate(slot: GameSlot, how: 'game.setAside' | 'game.withdraw'): Promise<void> {
    const result = await call(how, slot);
    if (result.ok) await open(slot);
    else toastRefusal(result.refusal);
  }

  function leave(): void {
    visit++;
    session.value?.close();
    session.value = null;
    problem.value = null;
  }

  // After a restore, even the same id and step may be another game's.
  onPlayerChange(leave);

  return { session, problem, open, follow, vacate, leave };
});
