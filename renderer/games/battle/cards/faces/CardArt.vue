<script setup lang="ts">
import CARD_EMBLEMS from 'virtual:emblems/cards';
import { computed, useId } from 'vue';
import type { CatalogCard } from '@shared/battle/content/card';
import { FRAMES, RIM } from '../art/frames';
import { star, times } from '../art/paths';
import { backdropOf } from './card-look';

const { card } = defineProps<{ card: CatalogCard }>();

const id = useId();
const backdrop = computed(() => backdropOf(card));
const frame = computed(() => FRAMES[card.tier]);
const pips = computed(() => times(card.tier, (pip) => star([100 + (pip - (card.tier - 1) / 2) * 12, -14], 2, 6, 5)));
</script>

<template>
  <svg class="card-art" viewBox="0 0 200 280">
    <defs>
      <radialGradient :id="`${id}-sky`" gradientUnits="userSpaceOnUse" cx="100" cy="116" r="135">
        <stop v-for="(colour, at) in backdrop.sky" :key="at" :offset="[0.1, 0.52, 1][at]" :stop-color="colour" />
      </radialGradient>
      <linearGradient :id="`${id}-emblem`" x1="0.3" x2="0.6" y2="1">
        <stop offset="0.2" :stop-color="backdrop.emblem.top" />
        <stop offset="1" :stop-color="backdrop.emblem.bottom" />
      </linearGradient>
      <linearGradient :id="`${id}-metal`" x2="0.7" y2="1">
        <stop v-for="(shade, at) in [0, 1, 2, 0, 1, 2]" :key="at" :offset="at / 5" :stop-color="frame.metal[shade]" />
      </linearGradient>
    </defs>
    <path :d="RIM" :fill="`url(#${id}-metal)`" stroke="#0b0a10" />
    <svg x="7" y="7" width="186" height="266" viewBox="7 7 186 266">
      <rect width="200" height="206" :fill="`url(#${id}-sky)`" />
      <path v-for="(layer, at) in backdrop.layers" :key="at" v-bind="layer" />
      <g class="emblem" :fill="`url(#${id}-emblem)`" :stroke="backdrop.emblem.outline">
        <component :is="CARD_EMBLEMS[card.emblem]" x="42" y="55" width="116" height="116" overflow="visible" />
      </g>
      <rect class="lowered" y="186" width="200" height="100" :fill="backdrop.panel" />
    </svg>
    <rect x="7" y="7" width="186" height="266" rx="3" fill="none" stroke="#0b0a10" stroke-width="2" />
    <g v-if="frame.ornament" stroke="#0b0a10">
      <g v-for="side in ['', 'matrix(-1 0 0 1 200 0)']" :key="side" :transform="side || undefined">
        <path :d="frame.ornament" :fill="`url(#${id}-metal)`" />
        <path v-if="frame.gems" :d="frame.gems" :fill="backdrop.sky[1]" />
      </g>
    </g>
    <g class="lowered">
      <g transform="translate(0 186)">
        <path class="banner" :d="frame.banner" :fill="backdrop.banner" :stroke="frame.metal[1]" stroke-width="1.8" />
        <path class="pips" :d="pips" :fill="frame.metal[0]" stroke="#0b0a10" stroke-width="1.5" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
.emblem {
  stroke-width: 22;
  stroke-linejoin: round;
  paint-order: stroke;
  transform-origin: 100px 50px;
}

.emblem :deep(path) {
  fill: inherit;
}

/* A small card has no room for its flavour, so the picture and the name take that space. */
@container card (width < max(9.6rem, 150px)) {
  .emblem {
    transform: translateY(1px) scale(1.09);
  }

  .lowered {
    transform: translateY(19px);
  }

  .banner {
    transform: scaleY(1.4);
  }

  .pips {
    transform: translateY(-6px);
  }
}
</style>
