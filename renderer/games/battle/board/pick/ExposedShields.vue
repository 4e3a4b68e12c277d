<script setup lang="ts">
import { computed } from 'vue';
import { LANES, type Lane } from '@shared/battle/content/card';
import { pickSpot, styleAt } from '../common/geometry';

/** An arrow from each lane of the rival's that can strike this one, to the shield that it meets. */
const { lane, far } = defineProps<{ lane: Lane; isEmpty: boolean; /** The far corner can too. */ far: boolean }>();

/** In the units of a card's face, by how many lanes away the attacker stands. */
const AIMS = [
  { x: 0, y: 232, angle: 0, length: 26 },
  { x: 90, y: 238, angle: 28, length: 78 },
  { x: 94, y: 254, angle: 66, length: 48 },
];

const arrows = computed(() =>
  LANES.map((_, from) => from - LANES.indexOf(lane))
    .filter((gap) => far || Math.abs(gap) < 2)
    .map((gap) => ({ ...AIMS[Math.abs(gap)], way: Math.sign(gap) })),
);
</script>

<template>
  <svg
    class="exposed at-spot pointer-events-none"
    :style="styleAt(pickSpot(lane))"
    viewBox="-100 0 200 280"
    aria-hidden="true"
  >
    <template v-for="({ x, y, angle, length, way }, at) in arrows" :key="at">
      <path
        v-if="isEmpty"
        class="shield"
        :transform="`translate(${66 * way} 252)`"
        d="M0-24Q11-18 24-19V0Q24 18 0 28Q-24 18-24 0V-19Q-11-18 0-24Z"
      />
      <path
        class="arrow"
        :transform="`translate(${x * way} ${y}) rotate(${angle * way})`"
        :d="`M0 0l10 -17h-7V${-length}h-6V-17h-7Z`"
      />
    </template>
  </svg>
</template>

<style scoped>
.exposed {
  z-index: 1;
  width: 10rem;
  overflow: visible;
  stroke-width: 2;
}

.shield {
  fill: #27406e;
  stroke: var(--brass);
}

.arrow {
  fill: var(--bad);
  stroke: #0b0a10;
}
</style>
