<script setup lang="ts">
import { computed } from 'vue';
import { STARS_TO_ADVANCE } from '@shared/battle/content/rivals';
import { star } from '../art/paths';
import { starWords } from './star-words';

/** What lies between `from` and `stars` arrives with a flourish. */
const { stars, from = Infinity } = defineProps<{ stars: number; from?: number }>();

const SHAPE = star([50, 53], 5, 47, 22);

/** The third star is on offer only once the others are won. */
const places = computed(() => STARS_TO_ADVANCE + Number(stars >= STARS_TO_ADVANCE));

/** How much of the star at this place, counted from 1, is filled. */
const fillOf = (total: number, place: number): number => Math.min(Math.max(total - place + 1, 0), 1);
</script>

<template>
  <span class="star-row inline-flex flex-none" role="img" :aria-label="starWords(stars)">
    <span v-for="place in places" :key="place" class="grid" aria-hidden="true">
      <svg viewBox="0 0 100 100" class="empty"><path :d="SHAPE" /></svg>
      <svg v-if="from === place - 0.5" viewBox="0 0 100 100" class="half"><path :d="SHAPE" /></svg>
      <svg
        v-if="fillOf(stars, place) > 0"
        viewBox="0 0 100 100"
        :class="{ half: fillOf(stars, place) < 1, new: fillOf(stars, place) > fillOf(from, place) }"
      >
        <path :d="SHAPE" />
      </svg>
    </span>
  </span>
</template>

<style scoped>
.star-row {
  gap: 0.06em;
  forced-color-adjust: none;
}

svg {
  grid-area: 1 / 1;
  width: 1em;
  height: 1em;
  overflow: visible;
  fill: #f4b82e;
  stroke: var(--brass-dark);
  stroke-linejoin: round;
  stroke-width: 6;
}

.empty {
  fill: none;
  stroke: var(--text-muted);
  stroke-width: 4;
}

.half {
  clip-path: inset(0 50% 0 0);
}

.new {
  --start: scale(3.5) rotate(-70deg);
  animation: enter calc(600ms * var(--motion)) calc(150ms * var(--motion)) var(--ease-pop) backwards;
}
</style>
