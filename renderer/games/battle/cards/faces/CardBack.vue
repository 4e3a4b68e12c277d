<script setup lang="ts">
import { useId } from 'vue';
import type { Side } from '@shared/core/terms';
import { RIM } from '../art/frames';
import { around, polygon, star, times, type Point } from '../art/paths';

const { side = 'me' } = defineProps<{ side?: Side }>();

const CENTRE: Point = [100, 140];
const CLOTH: Record<Side, readonly [string, string]> = { me: ['#2b4a86', '#0d1630'], them: ['#8a2434', '#2a0a14'] };
/** The two sides' backs differ in weave as well as in colour. */
const WEAVE: Record<Side, string> = {
  me: times(24, (line) => `M${line * 20 - 280} 0l280 280M${line * 20} 0l-280 280`),
  them: times(56, (ray) => polygon(around(CENTRE, 60, ray / 56), around(CENTRE, 180, ray / 56))),
};
const CORNERS = times(4, (corner) => star([corner % 2 ? 172 : 28, corner < 2 ? 28 : 252], 4, 10, 3));
const id = useId();
</script>

<template>
  <svg class="card-back block w-full" viewBox="0 0 200 280" aria-hidden="true">
    <defs>
      <radialGradient :id="`${id}-cloth`" r="0.7">
        <stop :stop-color="CLOTH[side][0]" />
        <stop offset="1" :stop-color="CLOTH[side][1]" />
      </radialGradient>
      <linearGradient :id="`${id}-brass`" x2="0.8" y2="1">
        <stop stop-color="#fbe7a6" />
        <stop offset="0.5" stop-color="#c8983c" />
        <stop offset="1" stop-color="#86591a" />
      </linearGradient>
    </defs>
    <path :d="RIM" :fill="`url(#${id}-brass)`" stroke="#0b0a10" />
    <rect x="5" y="5" width="190" height="270" rx="7" :fill="`url(#${id}-cloth)`" stroke="#0b0a10" />
    <svg x="14" y="14" width="172" height="252" viewBox="14 14 172 252">
      <path :d="WEAVE[side]" stroke="#e9c877" stroke-opacity="0.2" />
    </svg>
    <g :stroke="`url(#${id}-brass)`" fill="none">
      <rect x="14" y="14" width="172" height="252" rx="3" stroke-width="1.5" />
      <path d="M100 34L180 140L100 246L20 140Z" :fill="CLOTH[side][1]" fill-opacity="0.55" />
      <circle cx="100" cy="140" r="56" :fill="CLOTH[side][1]" stroke-width="4" />
      <circle cx="100" cy="140" r="49" stroke-dasharray="1.5 4" stroke-width="2" />
    </g>
    <g :fill="`url(#${id}-brass)`" stroke="#0b0a10">
      <path :d="CORNERS + star([100, 62], 4, 12, 4) + star([100, 218], 4, 12, 4)" />
      <slot>
        <path
          v-for="angle in [-34, 34, 0]"
          :key="angle"
          :transform="`translate(100 156) rotate(${angle})`"
          d="M0-60L7-47L4.5-6H13L10-1H3V14L5 18L0 23L-5 18L-3 14V-1H-10L-13-6H-4.5L-7-47Z"
        />
      </slot>
    </g>
  </svg>
</template>

<style scoped>
.card-back {
  aspect-ratio: 5 / 7;
  forced-color-adjust: none;
}
</style>
