<script setup lang="ts">
import { computed } from 'vue';
import { formatList, formatNumber, formatPercent, t } from '@renderer/i18n';
import { describeChips } from '@renderer/play/words';
import GradeMark from '@renderer/ui/GradeMark.vue';
import type { Review, ReviewedRound } from '@shared/contract/play';
import { levelsOf, markOf } from './findings';

const { round, unit } = defineProps<{ round: ReviewedRound; unit: Review['unit']; step: number | undefined }>();
defineEmits<{ choose: [step: number] }>();

const levels = computed(() => levelsOf(round, unit));

/** One column a move, and one for the result. Both axes run from 0 to 100. */
const xOf = (column: number): number => (100 * (column + 0.5)) / (round.moves.length + 1);
const yOf = (share: number): number => (100 * (levels.value[0] - share)) / (levels.value[0] - levels.value[2]);

const line = computed(() => {
  const points = round.moves.flatMap(({ bestShare, playedShare }, at) => [
    [xOf(at), yOf(bestShare)],
    [xOf(at), yOf(playedShare)],
  ]);
  return [[0, yOf(round.start)], ...points, [xOf(round.moves.length), yOf(round.worth)]].join(' ');
});
const summary = computed(() => {
  const shares = [round.start, ...round.moves.map(({ playedShare }) => playedShare), round.worth];
  const words = shares.map((share) => (unit === 'chips' ? describeChips(share) : formatPercent(share)));
  return t(`review.scales.${unit}.spoken`, { shares: formatList(words) });
});
</script>

<template>
  <div class="chart number flex relative" role="img" :aria-label="summary" data-testid="chance-chart">
    <span v-for="level in levels" :key="level" class="level muted" :style="{ top: `${yOf(level)}%` }">
      {{ unit === 'chips' ? formatNumber(level) : formatPercent(level) }}
    </span>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon class="area" :points="`0,100 ${line} ${xOf(round.moves.length)},100`" />
      <path
        v-for="level in levels"
        :key="level"
        class="rule"
        :class="{ even: level === levels[1] }"
        :d="`M0 ${yOf(level)}H100`"
      />
      <polyline class="line" :points="line" />
      <path
        v-for="(move, at) in round.moves"
        :key="move.step"
        class="drop"
        :d="`M${xOf(at)} ${yOf(move.bestShare)}V${yOf(move.playedShare)}`"
      />
    </svg>
    <div
      v-for="(move, at) in round.moves"
      :key="move.step"
      class="move relative flex-1"
      :class="{ chosen: move.step === step }"
      @click="$emit('choose', move.step)"
    >
      <GradeMark class="point" :grade="markOf(move)" :style="{ top: `${yOf(move.playedShare)}%` }" decorative />
      <span class="tick muted">{{ formatNumber(at + 1) }}</span>
    </div>
    <div class="relative flex-1">
      <span class="point end" :style="{ top: `${yOf(round.worth)}%` }" />
      <span class="tick">{{ t(`common.outcomes.${round.outcome}`) }}</span>
    </div>
  </div>
</template>

<style scoped>
.chart {
  margin: 0.7rem 0 1.55rem 2.7rem;
  font-size: 0.85rem;
  line-height: 1;
}

.level {
  position: absolute;
  right: calc(100% + var(--space-2));
  white-space: nowrap;
  translate: 0 -50%;
}

.chart > svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
}

.chart > svg * {
  vector-effect: non-scaling-stroke;
}

.area {
  fill: var(--brass);
  opacity: 0.18;
}

.rule {
  stroke: var(--line);
  stroke-width: var(--hairline);
}

.even {
  stroke: var(--line-strong);
  stroke-dasharray: 0.25rem 0.35rem;
}

.line {
  stroke: var(--accent);
  stroke-width: 0.15rem;
  stroke-linejoin: round;
}

.drop {
  stroke: var(--bad);
  stroke-width: 0.38rem;
}

.move {
  cursor: pointer;
}

.move::before {
  content: '';
  position: absolute;
  inset: -0.85rem calc(50% - 1.3rem) -1.75rem;
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--brass) 14%, transparent);
  opacity: 0;
  transition: opacity var(--quick);
}

.move:hover::before {
  opacity: 0.5;
}

.move.chosen::before {
  opacity: 1;
}

.point,
.tick {
  position: absolute;
  left: 50%;
  translate: -50% -50%;
}

.tick {
  top: calc(100% + 1.2rem);
}

.end {
  width: 0.8rem;
  height: 0.8rem;
  border: var(--hairline) solid var(--brass-dark);
  background: var(--brass-fill);
  rotate: 45deg;
}
</style>
