<script setup lang="ts">
import { computed, onScopeDispose } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import { manifestOf, opponentName } from '@renderer/games';
import { formatDate, t } from '@renderer/i18n';
import GameMarks from '@renderer/play/GameMarks.vue';
import type { Presenter } from '@renderer/play/presenter';
import { Reel } from '@renderer/play/reel';
import TableFrame from '@renderer/play/TableFrame.vue';
import { attempt } from '@renderer/state';
import { useGuide } from '@renderer/ui/announce';
import { useHotkey, useReadTable } from '@renderer/ui/hotkeys';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSwitch from '@renderer/ui/UiSwitch.vue';
import type { Replay } from '@shared/contract/records';
import ReelControls from './ReelControls.vue';
import VerifyButton from './VerifyButton.vue';

const { replay, presenter, start } = defineProps<{ replay: Replay; presenter: Presenter; start: number }>();
const reel = new Reel<Replay['frames'][number]>(replay, presenter, async (from, reveal) => {
  const result = await attempt('history.replay', { gameId: replay.gameId, from, reveal });
  return result.ok ? result.value : null;
});
const place = useKept('place', { cursor: start, revealing: false });
void reel.resume(place.value.cursor, place.value.revealing);
onScopeDispose(() => {
  place.value = { cursor: reel.cursor.value, revealing: reel.revealing.value };
  reel.close();
});
const { frame, past, animating, revealing } = reel;

const { hidesCards } = manifestOf(replay.kind);
const date = computed(() => formatDate(replay.entry.finishedAt));
const which = computed(() => `${opponentName(replay.kind, replay.entry.opponent, replay.entry.duo)} · ${date.value}`);
// The board names two players, and the bar has no room for both.
const subtitle = replay.entry.duo ? date : which;

/** The words for a frame wait for its animation, so that they give nothing away. */
const caption = computed(() => {
  const told = animating.value ? past.value.slice(0, -1) : past.value;
  const latest = told.findLast((each) => presenter.describeEvent(each));
  return (latest && presenter.describeEvent(latest)) ?? '';
});

useReadTable(() => presenter.describeTable(animating.value ? frame.value.before : frame.value.view));
if (hidesCards) useHotkey('h', () => void reel.reveal(!revealing.value), { label: () => t('replay.reveal') });

useGuide(() => `${which.value}. ${t('replay.keys')}`);
</script>

<template>
  <TableFrame :title="t('replay.title')" :subtitle back="/history" data-testid="replay">
    <template #marks><GameMarks :game="replay.entry" /></template>
    <template #tools>
      <UiSwitch
        v-if="hidesCards"
        :model-value="revealing"
        :label="t('replay.reveal')"
        @update:model-value="reel.reveal($event)"
      />
      <VerifyButton size="sm" :game-id="replay.gameId" :game="replay" @click="reel.pause()" />
      <UiButton
        v-if="replay.entry.reviewable"
        size="sm"
        :icon="IconReview"
        hotkey="v"
        :to="`/review/${replay.gameId}`"
        >{{ t('play.review') }}</UiButton
      >
    </template>
    <div class="board-and-strip">
      <div class="board-room">
        <component
          :is="presenter.Board"
          :view="frame.view"
          :before="animating ? frame.before : frame.view"
          :event="animating ? frame.event : null"
          :busy="animating"
          :advice="null"
          purpose="watch"
        />
      </div>
      <ReelControls :reel :caption :replay />
    </div>
  </TableFrame>
</template>
