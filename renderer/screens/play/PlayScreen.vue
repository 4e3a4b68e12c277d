<script setup lang="ts">
import equal from 'fast-deep-equal';
import { onBeforeUnmount, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { manifestOf } from '@renderer/games';
import { t } from '@renderer/i18n';
import { GameSession } from '@renderer/play/game-session';
import { useLaunchStore } from '@renderer/play/launch';
import { playPath } from '@renderer/play/places';
import { gameName } from '@renderer/play/words';
import { call, onHostEvent, onPlayerChange, useAppStore } from '@renderer/state';
import { confirmLoss } from '@renderer/ui/confirm';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import { useMusic } from '@renderer/ui/music';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { toast, toastRefusal } from '@renderer/ui/toasts';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Change } from '@shared/contract';
import type { Ending, GameUpdate } from '@shared/contract/play';
import { ok, type Refusal, type Result } from '@shared/core/result';
import type { Mode } from '@shared/core/terms';
import type { GameKind } from '@shared/games';
import PlayTable from './PlayTable.vue';

/** With `ended`, the finished game of that id is shown instead of the slot's. */
const props = defineProps<{ kind: GameKind; mode: Mode; variant?: string; ended?: number }>();
const router = useRouter();
const app = useAppStore();
const launch = useLaunchStore();
const slot = { kind: props.kind, mode: props.mode, variant: props.variant };
const { duoPath, startPath } = manifestOf(slot.kind);
const setUpPath = (slot.mode === 'duo' && duoPath) || (slot.variant === 'casino' ? '/casino' : startPath);
const session = shallowRef<GameSession | null>(null);
/** Why the slot's game could not be opened. */
const problem = shallowRef<Refusal | null>(null);

useMusic(() => (slot.kind === 'gauntlet' ? 'run' : 'tables'));

/** Grows whenever the screen changes games, so that a late answer is dropped. */
let visit = 0;

/** A slot that is empty gives the game that has just ended in it: on this screen, or unseen. */
async function gameInSlot(): Promise<Result<GameUpdate | Ending | null>> {
  const resumed = await call('game.resume', slot);
  if (!resumed.ok || resumed.value) return resumed;
  await app.refresh();
  const last = session.value?.game.value ?? app.unseenEndings.find((game) => playPath(game) === playPath(slot));
  const ending = last && (await call('game.ending', { gameId: last.gameId }));
  return ending?.ok ? ending : resumed;
}

/** `isFollowed` if another window is playing it. */
async function show(found: Result<GameUpdate | Ending | null>, isNew: boolean, isFollowed = false): Promise<void> {
  const thisVisit = visit;
  const update = found.ok ? found.value : null;
  const { presenter } = await manifestOf((update ?? slot).kind).loadPresenter();
  if (thisVisit !== visit) return;

  const isUnseen = update !== null && 'unseen' in update && update.unseen;
  if (isUnseen && !session.value) toast(t('play.endedUnseen'), { title: t('play.endedMeanwhile') });
  session.value?.close();
  session.value = update && new GameSession(presenter, update, () => void open());
  problem.value = found.ok ? null : found.refusal;
  if (isNew || isUnseen) await session.value?.begin();
  else if (session.value) await session.value.resume(isFollowed);
  else if (found.ok) await router.replace(setUpPath);
}

/** Opens the slot's game, or else the finished one with the id `ended`. */
async function open(ended?: number): Promise<void> {
  const thisVisit = ++visit;
  const fresh = launch.takeOpening(slot);
  const found = fresh ? ok(fresh) : await (ended ? call('game.ending', { gameId: ended }) : gameInSlot());
  // Or it would come up at every start.
  if (ended && !found.ok && found.refusal.code === 'game-unreadable') void call('game.seen', { gameId: ended });
  if (thisVisit === visit) await show(found, fresh !== null);
}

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

/** Catches up with what another window has done to the game on the screen. */
async function follow(change: Change): Promise<void> {
  const shown = session.value;
  if (!shown || !mayConcern(shown, change)) return;
  const thisVisit = ++visit;
  const actions = shown.actions;
  const found = await gameInSlot();
  // If the player has acted here meanwhile, this answer is the older one.
  if (thisVisit !== visit || shown.actions !== actions || !found.ok) return;
  if (found.value && isStillLifted(shown, found.value, change)) return;
  if (found.value && equal(standingOf(found.value), standingOf(shown.game.value))) {
    shown.pending.value = found.value.pending;
  } else await show(found, false, true);
}

async function vacate(how: 'game.setAside' | 'game.withdraw'): Promise<void> {
  if (how === 'game.setAside' && !(await confirmLoss('play.questions.setAside'))) return;
  const result = await call(how, slot);
  if (result.ok) await open();
  else toastRefusal(result.refusal);
}

function leave(): void {
  visit++;
  session.value?.close();
  session.value = null;
  problem.value = null;
}

// Back leads to the result, though its slot is empty by then.
const finished = useKept<number | undefined>('finished', undefined);
void open(finished.value ?? props.ended);
watch(
  () => session.value?.game.value,
  (game) => game && (finished.value = game.outcome ? game.gameId : undefined),
);

watch([() => launch.reopenings, () => props.ended], () => open(props.ended));
onBeforeUnmount(onHostEvent((event) => event.type === 'changed' && void follow(event)));
onBeforeUnmount(leave);
// After a restore, even the same id and step may be another game's.
onPlayerChange(leave);
</script>

<template>
  <PlayTable v-if="session" :key="session.key" :session @withdraw="vacate('game.withdraw')" />
  <ScreenFrame v-else-if="problem" :title="gameName(kind)">
    <FailurePanel :title="t('play.cannotOpen')" :problem @retry="open(ended)">
      <template v-if="problem.code === 'game-unreadable' && !ended" #instead>
        <UiButton variant="primary" @click="vacate('game.setAside')">{{ t('play.setAside') }}</UiButton>
      </template>
    </FailurePanel>
  </ScreenFrame>
</template>
