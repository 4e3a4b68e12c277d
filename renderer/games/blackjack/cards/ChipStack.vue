<script setup lang="ts">
import { computed } from 'vue';
import { CHIP_COLOURS, chipsFor } from './denominations';

const RADIUS = 20;
const THICKNESS = 4.6;
const COLUMN_GAP = 42;

const { amount, height = 8, withChange } = defineProps<{ amount: number; height?: number; withChange?: boolean }>();

const chips = computed(() => chipsFor(amount, withChange));
const columns = computed(() => Math.max(1, Math.ceil(chips.value.length / height)));
const box = computed(() => {
  const top = height * THICKNESS + 7;
  return `${-RADIUS - 3} ${-top} ${(columns.value - 1) * COLUMN_GAP + 2 * RADIUS + 6} ${top + 17}`;
});

function placeOf(at: number): string {
  const level = at % height;
  return `translate(${Math.floor(at / height) * COLUMN_GAP + 0.9 * Math.sin(at * 2.3)} ${-level * THICKNESS})`;
}
</script>

<template>
  <svg class="chip-stack" :viewBox="box" :style="{ '--columns': columns }" aria-hidden="true">
    <g v-for="(value, at) in chips" :key="at" :transform="placeOf(at)" :fill="CHIP_COLOURS[value]">
      <ellipse v-if="at % height === 0" cy="6.5" rx="22" ry="10" fill="#000" opacity="0.35" />
      <path d="M-20 0v4.6a20 9 0 0 0 40 0V0Z" stroke="#0009" stroke-width="0.6" />
      <path
        class="spots"
        d="M-19.6 3.9a20 9 0 0 0 39.2 0"
        stroke-width="3.4"
        stroke-dasharray="4 8"
        :stroke-dashoffset="at * 4"
      />
      <ellipse rx="20" ry="9" stroke="#fff5" stroke-width="0.6" />
      <ellipse class="spots" rx="17.4" ry="7.6" stroke-width="2.2" stroke-dasharray="4.5 5.7" />
      <ellipse rx="11" ry="4.6" fill="#f7efd9" />
    </g>
  </svg>
</template>

<style scoped>
.chip-stack {
  width: calc(var(--chip-width, 3.4rem) * var(--columns));
  max-width: 100%;
  overflow: visible;
  forced-color-adjust: none;
}

.spots {
  fill: none;
  stroke: #f7efd9;
}
</style>
