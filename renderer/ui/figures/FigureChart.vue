<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import { isDark } from '../theme';
import { drawChart } from './draw-chart';
import { drawnSeries, type Figure } from './figure';

const { figure } = defineProps<{ figure: Figure }>();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');

const { width, height } = useElementSize(useTemplateRef('room'));
// A canvas has no em of its own: its lettering follows the window's size and the text size through this.
const { width: em } = useElementSize(useTemplateRef('letter'));
const { pixelRatio } = useDevicePixelRatio();

watch(
  [canvas, () => figure, isDark, width, height, em, pixelRatio],
  (_now, _before, onCleanup) => {
    if (canvas.value && width.value > 0) onCleanup(drawChart(canvas.value, figure, width.value, height.value));
  },
  { flush: 'post' },
);

const series = computed(() => drawnSeries(figure));
</script>

<template>
  <div class="figure-chart flex flex-col" :class="figure.layout">
    <div ref="room" class="relative flex-1">
      <div ref="letter" class="letter" />
      <canvas ref="canvas" class="absolute" role="img" :aria-label="t('stats.chart.image', { title: figure.title })" />
    </div>
    <!-- It explains marks, and a screen reader has the table instead. -->
    <ul
      v-if="series.length > 1"
      class="figure-legend flex flex-wrap justify-center text-muted plain-list"
      aria-hidden="true"
    >
      <li v-for="{ label, mark, colour } in series" :key="label" class="flex items-center">
        <i class="flex-none" :class="mark" :style="{ color: `var(${colour})` }" />{{ label }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.figure-chart {
  position: absolute;
  inset: 0;
  gap: var(--space-1) var(--space-3);
  font: 600 var(--text-sm) var(--font-number);
}

.upright {
  flex-direction: row;
}

.upright .figure-legend {
  flex-flow: column;
}

.letter {
  width: 1em;
}

.figure-legend {
  gap: var(--space-1) var(--space-4);
}

li {
  gap: 0.45em;
}

i {
  width: 0.7em;
  height: 0.7em;
  border: var(--hairline) solid;
  background: currentColor;
  forced-color-adjust: none;
}

.hatched-bar {
  background: repeating-linear-gradient(-45deg, currentColor 0 0.1em, transparent 0.1em 0.28em);
}

.hollow-bar {
  background: none;
}

.dots {
  border-radius: 50%;
  scale: 0.7;
}

.diamonds {
  rotate: 45deg;
  scale: 0.9;
}

.line,
.steps {
  width: 1em;
  height: 0.2em;
}
</style>
