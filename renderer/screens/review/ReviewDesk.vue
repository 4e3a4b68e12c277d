<script setup lang="ts">
import { computed, onMounted, watch } from 'vue';
import IconLuck from '~icons/game-icons/clover';
import IconBack from '~icons/lucide/chevron-left';
import IconForward from '~icons/lucide/chevron-right';
import { manifestOf } from '@renderer/games';
import { formatNumber, t, tFor } from '@renderer/i18n';
import BoardRoom from '@renderer/play/BoardRoom.vue';
import type { Presenter } from '@renderer/play/presenter';
import { explain } from '@renderer/play/words';
import { call, useReply } from '@renderer/state';
import { announce, guide } from '@renderer/ui/announce';
import CertaintyBadge from '@renderer/ui/CertaintyBadge.vue';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { useReadTable } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Review } from '@shared/contract/play';
import { ok } from '@shared/core/result';
import ChanceChart from './ChanceChart.vue';
import { markOf, spokenBetter } from './findings';
import MoveList from './MoveList.vue';
import MoveNote from './MoveNote.vue';
import ReviewSummary from './ReviewSummary.vue';
import RoundGrid from './RoundGrid.vue';
import { useReviewCursor, type Wanted } from './use-review-cursor';

const { review, presenter, wanted } = defineProps<{ review: Review; presenter: Presenter; wanted: Wanted }>();
const lastOnly = wanted.round === 'last';

const { index, round, move, nearby, chooseRound, chooseStep } = useReviewCursor(() => review, wanted);
// The value of every choice at a move, which a page of a review is too large to carry.
const { value: advised, loading } = useReply(
  async (request) => (request ? call('coach.advice', request) : ok(null)),
  () => (move.value?.best ? { gameId: review.gameId, step: move.value.step } : undefined),
);
const advice = computed(() => (loading.value ? null : advised.value));

const { inRounds } = manifestOf(review.kind);
const showsRounds = computed(() => review.roundCount > 1 && !lastOnly);
const why = computed(() => {
  if (!advice.value || !move.value) return loading.value ? t('play.coachThinks') : '';
  const { played, view, grade, weight, forBalance } = move.value;
  const words = explain(presenter, advice.value, view, grade === 'best' && weight === 'mattered' ? played : null);
  return forBalance ? `${t('review.forBalance')} ${words}` : words;
});
const puzzle = computed(() => ({
  path: `/puzzle/${review.gameId}/${move.value?.step}`,
  query: { review: lastOnly ? 'last' : index.value },
}));

function tellMove(): void {
  const chosen = move.value;
  if (!chosen) return;
  const { played, playedShare, view } = chosen;
  const words = `${presenter.describeMove(played, view)}, ${presenter.describeShare(playedShare, view)}`;
  announce(`${t(`review.grades.${markOf(chosen)}`)}: ${words}. ${spokenBetter(chosen, presenter)}`.trim());
}

onMounted(tellMove);
watch(move, tellMove);
watch(advice, (given) => given && guide(why.value));
useReadTable(() => move.value && presenter.describeTable(move.value.view));
</script>

<template>
  <div class="desk grid fades-in" data-testid="review" :aria-busy="loading">
    <aside class="grid gap-2">
      <ReviewSummary :review :assumption="move && presenter.describeAssumption(move.view, review.exact)" />
      <UiPanel class="record flex flex-col gap-2">
        <template v-if="showsRounds">
          <RoundGrid :review :chosen="index" @choose="chooseRound" />
          <slot name="pager" />
        </template>
        <h2>
          {{ inRounds ? tFor(review.kind, 'review.round', { number: formatNumber(index + 1) }) : t('review.moves') }}
        </h2>
        <MoveList v-if="move" :moves="round.moves" :step="move.step" :presenter @choose="chooseStep" />
        <div class="steppers grid gap-2">
          <UiButton
            size="sm"
            :icon="IconBack"
            :label="t('review.previous')"
            hotkey="ArrowLeft"
            repeatable
            :busy="!nearby.previous"
            @click="chooseStep(nearby.previous)"
          />
          <UiButton size="sm" hotkey="n" repeatable :busy="!nearby.error" @click="chooseStep(nearby.error)">{{
            t('review.nextError')
          }}</UiButton>
          <UiButton
            size="sm"
            :icon="IconForward"
            :label="t('review.next')"
            hotkey="ArrowRight"
            repeatable
            :busy="!nearby.next"
            @click="chooseStep(nearby.next)"
          />
        </div>
      </UiPanel>
    </aside>

    <template v-if="move">
      <BoardRoom :picture="presenter.describeTable(move.view)">
        <component
          :is="presenter.Board"
          :view="move.view"
          :before="move.view"
          :event="null"
          :busy="false"
          :advice
          purpose="watch"
        />
      </BoardRoom>
      <MoveNote :move :presenter :advice :why :puzzle />
    </template>
    <div v-else class="no-choice felt rimmed grid">
      <EmptyState
        :icon="IconLuck"
        :title="t('review.noChoice.title')"
        :text="tFor(review.kind, 'review.noChoice.text')"
      />
    </div>

    <UiPanel class="chance grid gap-2">
      <div class="legend grid content-center justify-items-start gap-1">
        <h2>{{ t(`review.scales.${review.unit}.title`) }}</h2>
        <p class="muted leading-tight">{{ t(`review.scales.${review.unit}.note`) }}</p>
        <CertaintyBadge :exact="review.exact" />
      </div>
      <ChanceChart :round :unit="review.unit" :step="move?.step" @choose="chooseStep" />
    </UiPanel>
  </div>
</template>

<style scoped>
.desk {
  grid-template: minmax(0, 1fr) minmax(5.7rem, auto) minmax(9.2rem, 0.28fr) / minmax(56rem, 1fr) minmax(21.5rem, 0.3fr);
  gap: var(--space-2) var(--space-3);
  padding: 0 var(--space-3) var(--space-3);
}

aside {
  grid-area: 1 / 2 / -1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  contain: size;
}

.record {
  padding: var(--space-3) var(--space-4);
}

h2 {
  font-size: 1rem;
}

.steppers {
  grid-template-columns: auto 1fr auto;
  margin-top: auto;
}

.no-choice {
  grid-row: 1 / 3;
}

.chance {
  grid-template-columns: 8rem 1fr;
  padding: var(--space-2) var(--space-4);
}

.legend p {
  font-size: 0.8125rem;
}
</style>
