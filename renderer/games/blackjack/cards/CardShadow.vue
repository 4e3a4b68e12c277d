<script setup lang="ts">
/** From the faintest inwards. A blurred shadow would take longer to paint on a tilted card than the card does. */
const STEPS = [
  { spread: 17, drop: 9, opacity: 0.025 },
  { spread: 12, drop: 9, opacity: 0.04 },
  { spread: 7, drop: 8, opacity: 0.06 },
  { spread: 3.5, drop: 5, opacity: 0.1 },
  { spread: 1, drop: 2, opacity: 0.22 },
];
</script>

<template>
  <rect
    v-for="{ spread, drop, opacity } in STEPS"
    :key="spread"
    :x="-125 - spread"
    :y="-175 - spread + drop"
    :width="250 + 2 * spread"
    :height="350 + 2 * spread"
    :rx="16 + spread"
    :fill-opacity="opacity"
  />
</template>
