<script setup lang="ts">
import { computed, useId } from 'vue';
import { cardBack } from '@renderer/ui/theme';
import type { Back } from '@shared/battle/campaign/seen';
import type { Side } from '@shared/core/terms';
import { BACK_ART, RIVAL_BACK } from '../art/back-art';
import { RIM } from '../art/frames';
import { star, times } from '../art/paths';

/** The player's is the one that they chose, unless `back` names another. */
const { side = 'me', back } = defineProps<{ side?: Side; back?: Back }>();

const CORNERS = times(4, (corner) => star([corner % 2 ? 172 : 28, corner < 2 ? 28 : 252], 4, 10, 3));
const id = useId();
const art = computed(() => (side === 'me' ? BACK_ART[back ?? cardBack.value] : RIVAL_BACK));
</script>

<template>
  <svg class="card-back block w-full" viewBox="0 0 200 280" aria-hidden="true">
    <defs>
      <radialGradient :id="`${id}-cloth`" r="0.7">
        <stop :stop-color="art.cloth[0]" />
        <stop offset="1" :stop-color="art.cloth[1]" />
      </radialGradient>
      <linearGradient :id="`${id}-metal`" x2="0.8" y2="1">
        <stop v-for="(shade, at) in art.metal" :key="at" :offset="at / 2" :stop-color="shade" />
      </linearGradient>
    </defs>
    <path :d="RIM" :fill="`url(#${id}-metal)`" stroke="#0b0a10" />
    <rect x="5" y="5" width="190" height="270" rx="7" :fill="`url(#${id}-cloth)`" stroke="#0b0a10" />
    <svg x="14" y="14" width="172" height="252" viewBox="14 14 172 252">
      <path :d="art.weave" fill="none" :stroke="art.thread" stroke-opacity="0.24" />
      <path v-if="art.inlay" :d="art.inlay" :fill="art.thread" fill-opacity="0.3" />
    </svg>
    <g :stroke="`url(#${id}-metal)`" fill="none">
      <rect x="14" y="14" width="172" height="252" rx="3" stroke-width="1.5" />
      <path :d="art.panel" :fill="art.cloth[1]" fill-opacity="0.55" />
      <circle cx="100" cy="140" r="56" :fill="art.cloth[1]" stroke-width="4" />
      <circle cx="100" cy="140" r="49" stroke-dasharray="1.5 4" stroke-width="2" />
    </g>
    <g :fill="`url(#${id}-metal)`" stroke="#0b0a10">
      <path :d="CORNERS + star([100, 62], 4, 12, 4) + star([100, 218], 4, 12, 4)" />
      <slot><path :d="art.sign" paint-order="stroke" stroke-width="2" /></slot>
    </g>
  </svg>
</template>

<style scoped>
.card-back {
  aspect-ratio: 5 / 7;
  forced-color-adjust: none;
}
</style>
