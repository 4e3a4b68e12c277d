<script setup lang="ts">
import { around, rays, star, times, type Point } from '../../cards/art/paths';

defineProps<{ arriving: boolean }>();

const CENTRE: Point = [50, 50];
const RAYS = rays(CENTRE, 50, 18);
/** They leave the bottom of the circle to the caption. */
const SPARKS = times(22, (spark) =>
  star(around(CENTRE, 31 + ((spark * 7) % 16), -0.38 + (0.76 * spark) / 21), 4, 1 + (spark % 3) * 0.6, 0.35),
);
</script>

<template>
  <svg class="light absolute-center" :class="{ arriving }" viewBox="0 0 100 100" aria-hidden="true">
    <radialGradient id="spotlight-fade" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">
      <stop offset="0.3" stop-color="#f8e5ac" stop-opacity="0.7" />
      <stop offset="1" stop-color="#f8e5ac" stop-opacity="0" />
    </radialGradient>
    <path :d="RAYS" fill="url(#spotlight-fade)" />
  </svg>
  <svg class="light absolute-center sparks" :class="{ arriving }" viewBox="0 0 100 100" aria-hidden="true">
    <path :d="SPARKS" />
  </svg>
</template>

<style scoped>
/* Whatever holds them sets `--light-top`, and may set `--light-size` and `--wait`, the time until they shine. */
.light {
  top: var(--light-top);
  width: var(--light-size, 35rem);
  max-width: none;
  pointer-events: none;
}

.arriving {
  --start: scale(0.3) rotate(-50deg);
  animation: enter calc(450ms * var(--motion)) var(--wait, 0s) var(--ease) backwards;
}

.sparks {
  fill: var(--brass-light);
  animation-delay: calc(var(--wait, 0s) + var(--quick));
}
</style>
