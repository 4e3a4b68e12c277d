<script setup lang="ts">
import { useWindowSize } from '@vueuse/core';
import { useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import { isDark } from '@renderer/ui/theme';
import { drawChart } from './draw-chart';
import type { Figure } from './figure';

const { figure } = defineProps<{ figure: Figure }>();
const canvas = useTemplateRef<HTMLCanvasElement>('canvas');

// The window's size sets the size of a rem, and with it the chart's lettering.
const { width, height } = useWindowSize();

watch(
  [canvas, () => figure, isDark, width, height],
  (_now, _before, onCleanup) => {
    if (canvas.value) onCleanup(drawChart(canvas.value, figure));
  },
  { flush: 'post' },
);
</script>

<template>
  <div class="figure-chart">
    <canvas ref="canvas" role="img" :aria-label="t('stats.chart.image', { title: figure.title })" />
  </div>
</template>

<style scoped>
.figure-chart {
  position: absolute;
  inset: 0;
  font: 600 var(--text-sm) var(--font-number);
}
</style>
