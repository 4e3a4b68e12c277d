<script setup lang="ts">
import { computed, useId } from 'vue';
import type { RivalId } from '@shared/battle/model';
import { rivalById } from '@shared/battle/rivals';
import { LEVELS } from '@shared/core/terms';
import { FRAMES } from './art/frames';
import { around, disc, polygon, star, times, type Point } from './art/paths';
import { RIVAL_EMBLEMS } from './art/rival-emblems';

const { rivalId, locked = false } = defineProps<{ rivalId: RivalId; locked?: boolean }>();

const CENTRE: Point = [50, 50];
const HUES: Record<RivalId, number> = {
  pip: 350,
  marla: 215,
  bram: 50,
  wren: 140,
  sorrel: 250,
  cairn: 85,
  vesper: 305,
  quill: 170,
  regent: 25,
  isaude: 275,
};
/** The medal's rim grows grander with the rival's level. */
const RIMS = [
  { path: disc(CENTRE, 47), metal: FRAMES[2].metal },
  { path: star(CENTRE, 6, 49, 49), metal: FRAMES[3].metal },
  { path: star(CENTRE, 20, 49.5, 45), metal: FRAMES[4].metal },
  { path: star(CENTRE, 12, 50, 43), metal: FRAMES[5].metal },
];
const RAYS = times(12, (ray) => polygon([CENTRE, around(CENTRE, 40, ray / 12), around(CENTRE, 40, (ray + 0.5) / 12)]));

const id = useId();
const rival = computed(() => rivalById(rivalId));
const rim = computed(() => RIMS[LEVELS.indexOf(rival.value.level)]);

function tone(lightness: number, chroma: number): string {
  return `oklch(${lightness} ${locked ? 0 : chroma} ${HUES[rivalId]})`;
}
</script>

<template>
  <svg class="rival-emblem" viewBox="0 0 100 100" aria-hidden="true">
    <defs>
      <linearGradient :id="`${id}-metal`" x2="0.7" y2="1">
        <stop
          v-for="(colour, at) in locked ? FRAMES[1].metal : rim.metal"
          :key="at"
          :offset="at / 2"
          :stop-color="colour"
        />
      </linearGradient>
      <radialGradient :id="`${id}-enamel`" cy="0.4" r="0.6">
        <stop :stop-color="tone(locked ? 0.45 : 0.62, 0.16)" />
        <stop offset="1" :stop-color="tone(0.24, 0.08)" />
      </radialGradient>
    </defs>
    <path :d="rim.path" :fill="`url(#${id}-metal)`" stroke="#0b0a10" stroke-width="0.8" />
    <circle cx="50" cy="50" r="40" :fill="`url(#${id}-enamel)`" stroke="#0b0a10" stroke-width="1.5" />
    <path :d="RAYS" fill="#fff" fill-opacity="0.08" />
    <g class="figure" :color="locked ? tone(0.16, 0) : tone(0.96, 0.04)" :stroke="tone(0.16, 0.04)">
      <component :is="RIVAL_EMBLEMS[rival.emblem]" x="21" y="20" width="58" height="58" />
    </g>
  </svg>
</template>

<style scoped>
.rival-emblem {
  display: block;
  aspect-ratio: 1;
  forced-color-adjust: none;
}

.figure {
  stroke-width: 26;
  stroke-linejoin: round;
  paint-order: stroke;
}

.figure :deep(svg) {
  overflow: visible;
}
</style>
