<script setup lang="ts">
import { computed } from 'vue';
import IconPuzzles from '~icons/game-icons/jigsaw-piece';
import IconCoach from '~icons/game-icons/owl';
import IconReplay from '~icons/lucide/film';
import { manifestOf, withPresenter } from '@renderer/games';
import { formatNumber, t, tFor, tForVariant } from '@renderer/i18n';
import GameMarks from '@renderer/play/GameMarks.vue';
import { playPath } from '@renderer/play/places';
import TableFrame from '@renderer/play/TableFrame.vue';
import { call, useReply } from '@renderer/state';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import LoadingNote from '@renderer/ui/LoadingNote.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPager from '@renderer/ui/UiPager.vue';
import { REVIEW_PAGE_SIZE } from '@shared/core/limits';
import ReviewDesk from './ReviewDesk.vue';

const { gameId, round, step } = defineProps<{ gameId: number; round?: number | 'last'; step?: number }>();

/** From 0. */
const page = useKept('page', typeof round === 'number' ? Math.floor(round / REVIEW_PAGE_SIZE) : 0);
const {
  value: review,
  problem,
  reload,
} = useReply(
  (request) => withPresenter(call('coach.review', request)),
  () => ({ gameId, from: round === 'last' ? ('last-round' as const) : page.value * REVIEW_PAGE_SIZE }),
);

/** The seed stays sealed for as long as the game goes on. */
const table = computed(() => (review.value && !review.value.seed ? playPath(review.value) : null));
const pageCount = computed(() => Math.ceil((review.value?.roundCount ?? 0) / REVIEW_PAGE_SIZE));
const subtitle = computed(() => {
  if (!review.value) return '';
  const { kind, from, rounds, roundCount } = review.value;
  const game = tForVariant(review.value, 'name');
  if (!manifestOf(kind).inRounds) return game;
  const [first, last, count] = [from + 1, from + rounds.length, roundCount].map((each) => formatNumber(each));
  const range =
    first === last
      ? tFor(kind, 'review.round', { number: first })
      : tFor(kind, 'review.roundRange', { first, last, count });
  return `${game} · ${range}`;
});
</script>

<template>
  <TableFrame
    :title="t('review.title')"
    :subtitle
    :back="table ?? '/history'"
    :back-label="table ? t('review.backToTable') : ''"
  >
    <template #marks><GameMarks v-if="review" :game="review" /></template>
    <template v-if="review?.seed" #tools>
      <UiButton size="sm" :icon="IconPuzzles" to="/history?tab=puzzles">{{ t('puzzles.title') }}</UiButton>
      <UiButton size="sm" :icon="IconReplay" hotkey="y" :to="`/replay/${gameId}`">{{ t('play.replay') }}</UiButton>
    </template>
    <template v-else-if="review" #tools>
      <p class="muted">
        {{ tFor(review.kind, review.mode === 'practice' ? 'puzzles.afterPractice' : 'puzzles.afterTheGame') }}
      </p>
    </template>

    <ReviewDesk v-if="review" :review :presenter="review.presenter" :wanted="{ round, step }">
      <template #pager>
        <UiPager v-if="pageCount > 1" class="pager" :page="page + 1" :page-count @previous="page--" @next="page++" />
      </template>
    </ReviewDesk>
    <FailurePanel v-else-if="problem" :title="t('review.cannotOpen')" :problem @retry="reload" />
    <LoadingNote v-else :icon="IconCoach" :title="t('play.coachThinks')" :text="t('review.weighing')" />
  </TableFrame>
</template>

<style scoped>
/* The words would not fit beside the keys. */
.pager {
  justify-content: space-between;
  gap: 0;
}

.pager :deep(.ui-button > span) {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
</style>
