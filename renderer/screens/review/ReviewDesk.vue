<script setup lang="ts">
import { computed, onMounted, watch } from 'vue';
import IconLuck from '~icons/game-icons/clover';
import IconBack from '~icons/lucide/chevron-left';
import IconForward from '~icons/lucide/chevron-right';
import { manifestOf } from '@renderer/games';
import { t, tFor } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';
import BoardRoom from '@renderer/play/BoardRoom.vue';
import type { Presenter } from '@renderer/play/presenter';
import { explain } from '@renderer/play/words';
import { announce, guide } from '@renderer/ui/announce';
import CertaintyBadge from '@renderer/ui/CertaintyBadge.vue';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { useHotkey } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Review } from '@shared/contract/play';
import type { GameKind } from '@shared/games';
import ChanceChart from './ChanceChart.vue';
import { markOf } from './findings';
import MoveList from './MoveList.vue';
import MoveNote from './MoveNote.vue';
import ReviewSummary from './ReviewSummary.vue';
import RoundGrid from './RoundGrid.vue';
import { useAdvice } from './use-advice';
import { useReviewCursor } from './use-review-cursor';
import { spokenBetter } from './words';

const { review, presenter, firstStep, lastOnly } = defineProps<{
  review: Review;
  presenter: Presenter<GameKind>;
  firstStep: number | undefined;
  lastOnly: boolean;
}>();

const { index, round, move, nearby, chooseRound, chooseStep } = useReviewCursor(() => review, firstStep);
const { advice, loading } = useAdvice(review.gameId, () => move.value);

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
useHotkey('t', () => move.value && announce(presenter.describeTable(move.value.view)), {
  label: () => t('play.readTable'),
});
</script>

<template>
  <div class="desk" data-testid="review" :aria-busy="loading">
    <aside>
      <ReviewSummary :review :presenter />
      <UiPanel class="record">
        <template v-if="showsRounds">
          <RoundGrid :review :chosen="index" @choose="chooseRound" />
          <slot name="pager" />
        </template>
        <h2>
          {{ inRounds ? tFor(review.kind, 'review.round', { number: formatNumber(index + 1) }) : t('review.moves') }}
        </h2>
        <MoveList v-if="move" :moves="round.moves" :step="move.step" :presenter @choose="chooseStep" />
        <div class="steppers">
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
    <div v-else class="no-choice felt rimmed">
      <EmptyState
        :icon="IconLuck"
        :title="t('review.noChoice.title')"
        :text="tFor(review.kind, 'review.noChoice.text')"
      />
    </div>

    <UiPanel class="chance">
      <div class="legend grid content-center justify-items-start gap-1">
        <h2>{{ t(`review.scales.${review.unit}.title`) }}</h2>
        <p class="muted">{{ t(`review.scales.${review.unit}.note`) }}</p>
        <CertaintyBadge :exact="review.exact" />
      </div>
      <ChanceChart :round :unit="review.unit" :step="move?.step" @choose="chooseStep" />
    </UiPanel>
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: minmax(0, 1fr) minmax(5.7rem, auto) minmax(9.2rem, 0.28fr) / minmax(56rem, 1fr) minmax(21.5rem, 0.3fr);
  gap: var(--space-2) var(--space-3);
  padding: 0 var(--space-3) var(--space-3);
  animation: fade-in var(--smooth);
}

aside {
  display: grid;
  grid-area: 1 / 2 / -1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--space-2);
  contain: size;
}

.record {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
}

h2 {
  font-size: 1rem;
}

.steppers {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: var(--space-2);
  margin-top: auto;
}

.no-choice {
  display: grid;
  grid-row: 1 / 3;
}

.chance {
  display: grid;
  grid-template-columns: 8rem 1fr;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4);
}

.legend p {
  font-size: 0.8125rem;
  line-height: 1.25;
}
</style>
