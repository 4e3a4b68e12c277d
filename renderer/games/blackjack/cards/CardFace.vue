<script setup lang="ts">
import { computed } from 'vue';
import { rankOf, suitOf, type PlayingCard } from '@shared/blackjack/cards';
import CourtFigure from './CourtFigure.vue';
import { PIP_LAYOUTS } from './pips';
import SuitPip from './SuitPip.vue';

const { card } = defineProps<{ card: PlayingCard }>();
const rank = computed(() => rankOf(card));
const suit = computed(() => suitOf(card));
</script>

<template>
  <svg viewBox="-125 -175 250 350" :class="['face', { red: suit === 'H' || suit === 'D' }]" aria-hidden="true">
    <slot />
    <rect class="stock" x="-124" y="-174" width="248" height="348" rx="16" />
    <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn})`">
      <text x="-99" y="-120" :letter-spacing="rank === 'T' ? -4 : 0">{{ rank === 'T' ? 10 : rank }}</text>
      <SuitPip :suit :size="32" :x="-99" :y="-94" />
    </g>
    <template v-if="rank === 'A'">
      <circle class="ring" r="72" />
      <circle class="ring beads" r="80" />
      <SuitPip :suit :size="96" />
    </template>
    <template v-else-if="PIP_LAYOUTS[rank]">
      <SuitPip v-for="({ x, y }, at) in PIP_LAYOUTS[rank]" :key="at" :suit :size="50" :x :y />
    </template>
    <CourtFigure v-else :rank :suit />
  </svg>
</template>

<style scoped>
/* A printed card looks the same in every theme. */
.face {
  display: block;
  color: #1b1a24;
  forced-color-adjust: none;
}
.red {
  color: #bd1c2b;
}
.stock {
  fill: #fffcf3;
  stroke: #a89f8a;
  stroke-width: 2;
}
text {
  fill: currentColor;
  font: 700 50px var(--font-number);
  text-anchor: middle;
}
.ring {
  fill: none;
  stroke: #b98d35;
  stroke-width: 2;
}
.beads {
  stroke-width: 4;
  stroke-dasharray: 0 10.472;
  stroke-linecap: round;
}
</style>
