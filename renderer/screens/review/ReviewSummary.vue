<script setup lang="ts">
import { computed } from 'vue';
import { t, tFor } from '@renderer/i18n';
import { formatNumber, formatPercent, formatSigned } from '@renderer/i18n/format';
import GradeMark from '@renderer/pieces/GradeMark.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { useGuide } from '@renderer/ui/use-guide';
import type { Review } from '@shared/contract/play';
import AccuracyDial from './AccuracyDial.vue';
import { ERRORS, splitOf } from './findings';

const { review } = defineProps<{ review: Review }>();

const errors = computed(() => {
  const moves = review.rounds.flatMap((round) => round.moves);
  return ERRORS.map((grade) => ({ grade, count: moves.filter((move) => move.grade === grade).length }));
});

/** A waterfall: each bar starts where the one above it ended. */
const parts = computed(() => {
  const { start, skill, luck, result } = splitOf(review.rounds);
  return [
    { name: 'start', from: 0, to: start, text: formatPercent(start / 100) },
    { name: 'skill', from: start, to: start + skill, text: formatSigned(skill) },
    { name: 'luck', from: start + skill, to: result, text: formatSigned(luck) },
    { name: 'result', from: 0, to: result, text: formatPercent(result / 100) },
  ];
});

/** Errors can give away more than the start was worth, when luck keeps refilling it. */
const floor = computed(() => Math.min(...parts.value.map(({ to }) => to), 0));

function barStyle({ from, to }: { from: number; to: number }): Record<string, string> {
  const scale = 100 / (100 - floor.value);
  return { left: `${(Math.min(from, to) - floor.value) * scale}%`, width: `${Math.abs(to - from) * scale}%` };
}

useGuide(() => {
  const accuracy = review.accuracy === null ? [] : [`${t('review.accuracy')}: ${formatPercent(review.accuracy)}`];
  const counts = errors.value.map(({ grade, count }) =>
    t(`review.counts.${grade}`, { count: formatNumber(count) }, count),
  );
  const split = parts.value.map(({ name, text }) => `${t(`review.split.${name}`)}: ${text}`);
  return [...accuracy, counts.join(', '), ...split, t('review.keys')].join('. ');
});
</script>

<template>
  <UiPanel class="summary">
    <h2 class="sr-only">{{ t('review.summary') }}</h2>
    <div class="marks">
      <AccuracyDial :accuracy="review.accuracy" />
      <ul>
        <li v-for="{ grade, count } in errors" :key="grade" :class="{ muted: count === 0 }">
          <GradeMark :grade decorative />
          {{ t(`review.counts.${grade}`, { count: formatNumber(count) }, count) }}
        </li>
      </ul>
    </div>
    <h3 class="eyebrow">
      {{ tFor(review.kind, review.rounds.length > 1 ? 'review.split.average' : 'review.split.title') }}
    </h3>
    <dl data-testid="split">
      <div v-for="part in parts" :key="part.name" :title="t(`review.split.about.${part.name}`)">
        <dt>{{ t(`review.split.${part.name}`) }}</dt>
        <dd class="track" aria-hidden="true">
          <span :class="[part.name, { down: part.to < part.from }]" :style="barStyle(part)" />
        </dd>
        <dd class="number">{{ part.text }}</dd>
      </div>
    </dl>
  </UiPanel>
</template>

<style scoped>
.summary {
  padding: var(--space-3) var(--space-4);
  font: 600 var(--text-md) / 1.3 var(--font-number);
}

.marks {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  margin-bottom: var(--space-3);
}

ul {
  display: grid;
  gap: var(--space-2);
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

dl {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0.1rem var(--space-3);
  margin-top: var(--space-1);
}

dl > div {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

.track {
  position: relative;
  height: 0.75rem;
  border-radius: 0.2rem;
  background: var(--surface-sunken);
}

.track span {
  position: absolute;
  min-width: 0.12rem;
  height: 100%;
  border-radius: inherit;
  background: var(--good);
  forced-color-adjust: none;
}

.track :is(.start, .result) {
  background: var(--brass-fill);
  box-shadow: 0 0 0 var(--hairline) var(--brass-dark);
}

.track .down {
  background: repeating-linear-gradient(
    135deg,
    var(--bad) 0 0.2rem,
    color-mix(in srgb, var(--bad) 45%, transparent) 0 0.36rem
  );
}

.number {
  text-align: end;
}
</style>
