<script setup lang="ts">
import { computed } from 'vue';
import { rankOf, suitOf, type PlayingCard } from '@shared/blackjack/cards';
import { courtPaths, SUIT_INKS } from './courts';
import { PIP_LAYOUTS } from './pips';
import SuitPip from './SuitPip.vue';

const { card } = defineProps<{ card: PlayingCard }>();
const rank = computed(() => rankOf(card));
const suit = computed(() => suitOf(card));
</script>

<template>
  <svg viewBox="-125 -175 250 350" :class="['face block', { red: suit === 'H' || suit === 'D' }]" aria-hidden="true">
    <slot />
    <rect x="-124" y="-174" width="248" height="348" rx="16" fill="#fffcf3" stroke="#a89f8a" stroke-width="2" />
    <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn})`">
      <text x="-99" y="-120" :letter-spacing="rank === 'T' ? -4 : 0">{{ rank === 'T' ? 10 : rank }}</text>
      <SuitPip :suit :size="32" :x="-99" :y="-94" />
    </g>
    <template v-if="rank === 'A'">
      <circle r="72" fill="none" stroke="#b98d35" stroke-width="2" />
      <circle class="beads" r="80" fill="none" stroke="#b98d35" stroke-dasharray="0 10.472" />
      <SuitPip :suit :size="96" />
    </template>
    <template v-else-if="PIP_LAYOUTS[rank]">
      <SuitPip v-for="({ x, y }, at) in PIP_LAYOUTS[rank]" :key="at" :suit :size="50" :x :y />
    </template>
    <template v-else>
      <rect x="-76" y="-146" width="152" height="292" rx="7" fill="#f5e8c6" stroke="#b98d35" stroke-width="2.5" />
      <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn})`">
        <SuitPip :suit :size="30" :x="-55" :y="-122" />
        <g class="inked"><path v-for="(path, at) in courtPaths(rank, suit)" :key="at" v-bind="path" /></g>
      </g>
      <path class="inked" d="M-76-6H76V6H-76Z" fill="#edbd4c" />
      <path class="beads" d="M-70 0H70" :stroke="SUIT_INKS[suit].robe" stroke-dasharray="0 10" />
      <circle class="inked" r="13" fill="#fffdf6" />
      <SuitPip :suit :size="17" />
    </template>
  </svg>
</template>

<style scoped>
/* A printed card looks the same in every theme. */
.face {
  color: #1b1a24;
  forced-color-adjust: none;
}
.red {
  color: #bd1c2b;
}
text {
  fill: currentColor;
  font: 700 50px var(--font-number);
  text-anchor: middle;
}
.beads {
  stroke-width: 4;
  stroke-linecap: round;
}
.inked {
  stroke: #241c22;
  stroke-width: 1.4;
  stroke-linejoin: round;
  stroke-linecap: round;
}
</style>
