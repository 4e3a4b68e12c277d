<script setup lang="ts">
import equal from 'fast-deep-equal';
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { Puzzle, PuzzleVerdict } from '@shared/contract/play';

const { puzzle, presenter, advice, answer } = defineProps<{
  puzzle: Puzzle;
  presenter: Presenter;
  advice: PuzzleVerdict['advice'];
  answer: Puzzle['played'];
}>();

/** Keeping either of two equal dice is the same choice, so choices that read alike share a row. */
const rows = computed(() => {
  const alike = Map.groupBy(advice.choices, ({ move }) => presenter.describeMove(move, puzzle.view));
  return [...alike].map(([words, choices]) => ({
    words,
    share: choices[0].share,
    isBest: choices[0].share === advice.choices[0].share,
    isAnswer: choices.some(({ move }) => equal(move, answer)),
    wasPlayed: choices.some(({ move }) => equal(move, puzzle.played)),
  }));
});

/** Chips go either way from the middle of the bar, and a doubled bet can be lost: a whole span. */
function filled(share: number): number {
  const { unit, span } = advice.scale;
  return unit === 'chips' ? 0.5 + share / span / 2 : share;
}
</script>

<template>
  <ol class="ranking min-h-0 plain-list rounded" tabindex="0" :aria-label="t('puzzles.choices')" data-testid="choices">
    <li
      v-for="({ words, share, isBest, isAnswer, wasPlayed }, rank) in rows"
      :key="rank"
      class="grid rounded"
      :class="{ answer: isAnswer, best: isBest }"
    >
      <span>{{ words }}</span>
      <span class="number">{{ presenter.describeShare(share, puzzle.view) }}</span>
      <span class="track flex col-span-full sunken"><span :style="{ width: `${100 * filled(share)}%` }" /></span>
      <span v-if="isBest || isAnswer || wasPlayed" class="flex flex-wrap col-span-full gap-1">
        <UiBadge v-if="isBest" tone="brass">{{ t('review.grades.best') }}</UiBadge>
        <UiBadge v-if="isAnswer" tone="info">{{ t('puzzles.yourAnswer') }}</UiBadge>
        <UiBadge v-if="wasPlayed">{{ t('puzzles.inTheGame') }}</UiBadge>
      </span>
    </li>
  </ol>
</template>

<style scoped>
.ranking {
  margin: 0 calc(-1 * var(--space-2));
  overflow-y: auto;
  scrollbar-width: thin;
}

li {
  grid-template-columns: 1fr auto;
  gap: var(--space-1) var(--space-3);
  padding: 0.4rem var(--space-2);
  border: var(--hairline) solid transparent;
  font: 600 var(--text-sm) / 1.2 var(--font-number);
  letter-spacing: 0.02em;
}

.answer {
  border-color: var(--line-strong);
}

.track {
  height: 0.35rem;
  border-radius: 1rem;
}

.track span {
  border-radius: inherit;
  background: var(--line-strong);
}

.best .track span {
  background: var(--good);
}
</style>
