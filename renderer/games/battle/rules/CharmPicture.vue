<script setup lang="ts">
import { computed, useId } from 'vue';
import type { CharmId } from '@shared/battle/charms';
import { CHARM_ART } from './charm-art';

const { charm } = defineProps<{ charm: CharmId }>();

const id = useId();
const art = computed(() => CHARM_ART[charm]);
const tone = (lightness: number, chroma: number): string => `oklch(${lightness} ${chroma} ${art.value.hue})`;
</script>

<template>
  <svg class="charm-picture" viewBox="0 0 100 100" aria-hidden="true">
    <defs>
      <linearGradient :id="`${id}-metal`" x2="0.7" y2="1">
        <stop v-for="(colour, at) in art.mount.metal" :key="at" :offset="at / 2" :stop-color="colour" />
      </linearGradient>
      <radialGradient :id="`${id}-enamel`" cy="0.35" r="0.7">
        <stop :stop-color="tone(0.6, 0.16)" />
        <stop offset="1" :stop-color="tone(0.22, 0.08)" />
      </radialGradient>
    </defs>
    <circle cx="50" cy="8" r="5.5" fill="none" :stroke="art.mount.metal[1]" stroke-width="3" />
    <g stroke="#0b0a10" stroke-width="1.2" stroke-linejoin="round">
      <path :d="art.mount.path" :fill="`url(#${id}-metal)`" />
      <path :d="art.mount.path" :fill="`url(#${id}-enamel)`" transform="translate(7 7.7) scale(0.86)" />
    </g>
    <g class="figure" :color="tone(0.97, 0.03)" :stroke="tone(0.16, 0.04)">
      <component :is="art.emblem" x="24" y="28" width="52" height="52" />
    </g>
  </svg>
</template>

<style scoped>
.charm-picture {
  display: block;
  aspect-ratio: 1;
  forced-color-adjust: none;
}

.figure {
  stroke-width: 30;
  stroke-linejoin: round;
  paint-order: stroke;
}
</style>
