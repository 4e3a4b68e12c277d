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
import { call } from '@renderer/state/client';
import { useReply } from '@renderer/state/use-reply';
import { announce, guide } from '@renderer/ui/announce';
import CertaintyBadge from '@renderer/ui/CertaintyBadge.vue';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { useReadTable } from '@renderer/ui/hotkeys';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Review } from '@shared/contract/play';
import { ok } from '@shared/core/result';
import type { GameKind } from '@shared/games';
import ChanceChart from './ChanceChart.vue';
import { isError, markOf, spokenBetter, worstOf } from './findings';
import MoveList from './MoveList.vue';
import MoveNote from './MoveNote.vue';
import ReviewSummary from './ReviewSummary.vue';
import RoundGrid from './RoundGrid.vue';

const { review, presenter, firstStep, lastOnly } = defineProps<{
  review: Review;
  presenter: Presenter<GameKind>;
  firstStep: number | undefined;
  lastOnly: boolean;
}>();

/** The first round of the page that the cursor is on. */
const from = useKept<number | null>('from', null);
const at = useKept('round', 0);
const step = useKept<number | undefined>('step', undefined);
const moves = computed(() => review.rounds.flatMap((round) => round.moves));
const round = computed(() => review.rounds[at.value]);
/** The round's index in the whole game. */
const index = computed(() => review.from + at.value);
/** Undefined in a round that held no choice. */
const move = computed(() => round.value.moves.find((each) => each.step === step.value));

function chooseStep(wanted: number | undefined): void {
  const found = review.rounds.findIndex((each) => each.moves.some((move) => move.step === wanted));
  if (found < 0) return;
  at.value = found;
  step.value = wanted;
}

function chooseRound(wanted: number): void {
  at.value = wanted - review.from;
  step.value = (worstOf(round.value.moves) ?? round.value.moves.at(0))?.step;
}

// A page opens at `firstStep`, or else at its worst error.
watch(
  () => review,
  (page) => {
    if (page.from === from.value) return;
    from.value = page.from;
    chooseRound(page.from);
    chooseStep(
      (moves.value.find((move) => move.step === firstStep) ?? worstOf(moves.value) ?? moves.value.at(0))?.step,
    );
  },
  { immediate: true },
);

/** The steps of the moves before and after, and of the next error, which goes round. */
const nearby = computed(() => {
  const passed = review.rounds.slice(0, at.value).flatMap((each) => each.moves);
  const here = step.value ?? (passed.at(-1)?.step ?? 0) + 0.5;
  const earlier = moves.value.filter((move) => move.step < here);
  const later = moves.value.filter((move) => move.step > here);
  return {
    previous: earlier.at(-1)?.step,
    next: later.at(0)?.step,
    error: [...later, ...earlier].find(isError)?.step,
  };
});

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
