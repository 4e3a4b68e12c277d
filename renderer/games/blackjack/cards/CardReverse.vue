<script setup lang="ts">
import { SUITS } from '@shared/blackjack/cards';
import SuitPip from './SuitPip.vue';

const COLUMNS = 6;
const ROWS = 9;
const LATTICE = Array.from({ length: COLUMNS * ROWS }, (_, at) => {
  const x = ((at % COLUMNS) - (COLUMNS - 1) / 2) * 32;
  const y = (Math.floor(at / COLUMNS) - (ROWS - 1) / 2) * 32;
  return `M${x} ${y - 16}q3 13 16 16-13 3-16 16-3-13-16-16 13-3 16-16Z`;
}).join('');
</script>

<template>
  <svg viewBox="-125 -175 250 350" class="reverse block" aria-hidden="true">
    <slot />
    <rect x="-124" y="-174" width="248" height="348" rx="16" fill="#fffcf3" stroke="#a89f8a" stroke-width="2" />
    <rect x="-112" y="-162" width="224" height="324" rx="9" fill="#7d1826" />
    <g fill="none" stroke="currentColor">
      <rect x="-103" y="-152" width="206" height="304" rx="4" stroke-width="2.5" />
      <path :d="LATTICE" fill="#9c2836" stroke-opacity="0.55" />
      <circle r="62" fill="#5f101c" stroke-width="3" />
      <circle r="54" />
    </g>
    <g v-for="(suit, at) in SUITS" :key="suit" :transform="`rotate(${[0, 90, 270, 180][at]})`">
      <SuitPip :suit :size="32" :y="-28" />
    </g>
  </svg>
</template>

<style scoped>
.reverse {
  color: #e3b95c;
  forced-color-adjust: none;
}
</style>
