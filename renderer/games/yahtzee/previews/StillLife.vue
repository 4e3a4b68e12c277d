<script setup lang="ts">
import DieFace from '@renderer/ui/dice/DieFace.vue';

/** In rem from the middle of the plate's top edge, and degrees. */
const DICE = [
  { face: 6, x: -5.2, y: -3.4, turn: -14 },
  { face: 6, x: -0.2, y: -2.9, turn: 8 },
  { face: 6, x: 4.9, y: -3.7, turn: 24 },
  { face: 5, x: -2.9, y: -7.9, turn: 19 },
  { face: 3, x: 2.3, y: -8.2, turn: -22 },
];
</script>

<template>
  <div v-for="({ face, x, y, turn }, at) in DICE" :key="at" class="die" :style="{ '--x': x, '--y': y, '--turn': turn }">
    <DieFace :face />
  </div>
</template>

<style scoped>
.die {
  display: grid;
  margin: -0.5em;
  font-size: 3.7rem;
  transform: translate(calc(var(--x) * 1rem), calc(var(--y) * 1rem - var(--lift) * 0.4rem))
    rotate(calc(var(--turn) * (1deg - var(--lift) * 2deg)));
}
</style>
