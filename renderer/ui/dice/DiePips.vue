<script setup lang="ts">
const { face } = defineProps<{ face: number }>();

/** Cells of a three-by-three grid, in reading order. */
const CELLS_OF_FACE = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** All the pips as one path, `lowered` from their places. */
function discs(r: number, lowered = 0): string {
  return CELLS_OF_FACE[face]
    .map((cell) => [27 + 23 * (cell % 3), 26 + 23 * Math.floor(cell / 3) + lowered])
    .map(([x, y]) => `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`)
    .join('');
}
</script>

<template>
  <svg class="die-pips" viewBox="0 0 100 100">
    <rect width="100" height="100" rx="17" />
    <path :d="discs(face === 1 ? 13.5 : 9.3, 1.2)" fill="#fff" />
    <path :d="discs(face === 1 ? 13.5 : 9.3)" :fill="face === 1 ? '#a3201a' : '#191c2b'" />
    <path :d="discs(face === 1 ? 9.5 : 6.2, 1.8)" fill="#fff" fill-opacity="0.1" />
  </svg>
</template>

<style scoped>
.die-pips {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  /* Drawn, since CSS's rounded gradients and shadows are slow to paint on a die that lies askew. */
  border-image: url('./blank.svg?inline') 0 fill / 0 / 0.05em;
  forced-color-adjust: none;
}

/* As fine on a large die as on a small one. */
rect {
  fill: none;
  stroke: #9e8a64;
  stroke-width: 1.2px;
  vector-effect: non-scaling-stroke;
}
</style>
