<script setup lang="ts">
import { computed, ref } from 'vue';
import IconLuck from '~icons/game-icons/clover';
import { formatNumber, formatPercent, t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/announce';
import GradeMark from '@renderer/ui/GradeMark.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { ERRORS } from '@shared/coach/grades';
import type { Review } from '@shared/contract/play';
import SplitDialog from './SplitDialog.vue';

/** `assumption` is the coach's at the chosen move, since each battle of a run has its own rival and rules. */
const { review, assumption = '' } = defineProps<{ review: Review; assumption?: string }>();

const splitIsOpen = ref(false);
const moves = computed(() => review.rounds.flatMap((round) => round.moves));
const errors = computed(() =>
  ERRORS.map((grade) => ({ grade, count: moves.value.filter((move) => move.grade === grade).length })),
);
const basis = computed(() => {
  const count = moves.value.filter(({ weight }) => weight === 'mattered').length;
  return `${t('review.mattered', { count: formatNumber(count) }, count)} ${assumption}`;
});

useGuide(() => {
  const accuracy = review.accuracy === null ? [] : [`${t('review.accuracy')}: ${formatPercent(review.accuracy)}`];
  const counts = errors.value.map(({ grade, count }) =>
    t(`review.counts.${grade}`, { count: formatNumber(count) }, count),
  );
  return [...accuracy, counts.join(', '), t('review.keys')].join('. ');
});
</script>

<template>
  <UiPanel class="summary grid gap-2">
    <h2 class="sr-only">{{ t('review.summary') }}</h2>
    <div class="flex items-center gap-4">
      <div class="dial felt grid justify-items-center place-content-center flex-none" data-testid="accuracy">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle class="track" cx="50" cy="50" r="46" />
          <circle
            v-if="review.accuracy"
            cx="50"
            cy="50"
            r="46"
            pathLength="1"
            :stroke-dasharray="`${review.accuracy} 1`"
          />
        </svg>
        <span class="number">{{ review.accuracy === null ? '–' : formatPercent(review.accuracy) }}</span>
        <span class="eyebrow">{{ t('review.accuracy') }}</span>
      </div>
      <ul class="grid gap-2 plain-list">
        <li
          v-for="{ grade, count } in errors"
          :key="grade"
          class="flex items-center gap-2"
          :class="{ muted: count === 0 }"
        >
          <GradeMark :grade decorative />
          {{ t(`review.counts.${grade}`, { count: formatNumber(count) }, count) }}
        </li>
      </ul>
    </div>
    <p class="basis muted">{{ basis }}</p>
    <UiButton size="sm" :icon="IconLuck" hotkey="s" @click="splitIsOpen = true">{{ t('review.split.title') }}</UiButton>
    <SplitDialog v-model:open="splitIsOpen" :review />
  </UiPanel>
</template>

<style scoped>
.summary {
  padding: var(--space-3) var(--space-4);
  font: 600 var(--text-md) / 1.3 var(--font-number);
}

.basis {
  font: var(--text-xs) / 1.25 var(--font-body);
}

.dial {
  position: relative;
  width: 6.8rem;
  height: 6.8rem;
  border-radius: 50%;
  box-shadow: var(--shadow);
}

.dial svg {
  position: absolute;
  inset: 0;
  fill: none;
  stroke: var(--brass);
  stroke-width: 8;
  rotate: -90deg;
}

.track {
  stroke: var(--surface-sunken);
}

.number {
  font-size: 1.9rem;
  line-height: 1;
}

.eyebrow {
  font-size: 0.79rem;
  letter-spacing: 0.05em;
}
</style>
