<script setup lang="ts">
import { computed, useId } from 'vue';
import IconGauntlet from '~icons/game-icons/gauntlet';
import type { Rank } from '@shared/battle/gauntlet/limits';
import { FRAMES } from '../../cards/art/frames';
import { star, times } from '../../cards/art/paths';
import { RANK_HUES } from './rank-look';

const { rank, locked = false } = defineProps<{ rank: Rank; locked?: boolean }>();

const SHIELD = 'M50 5Q68 15 86 13V48Q86 80 50 98Q14 80 14 48V13Q32 15 50 5Z';
/** Each rank adds a feather to the wings. */
const feathers = (count: number): string =>
  times(
    count,
    (at) =>
      `M16 ${20 + 11 * at}Q${4 + at} ${21 + 11 * at} ${at * 1.5} ${9 + 12 * at}Q${at} ${33 + 11 * at} 18 ${33 + 11 * at}Z`,
  );

const id = useId();
const metal = computed(() => FRAMES[locked ? 1 : rank].metal);
const wing = computed(() => feathers(rank - 1));
const stars = computed(() =>
  times(rank, (at) => {
    const aside = at - (rank - 1) / 2;
    return star([50 + 9.5 * aside, 80 - 3.4 * aside ** 2], 4, 5, 2);
  }),
);
const tone = (lightness: number, chroma: number): string =>
  `oklch(${lightness} ${locked ? 0 : chroma} ${RANK_HUES[rank]})`;
</script>

<template>
  <svg class="rank-crest" viewBox="0 0 100 100" aria-hidden="true">
    <defs>
      <linearGradient :id="`${id}-metal`" x2="0.7" y2="1">
        <stop v-for="(colour, at) in metal" :key="at" :offset="at / 2" :stop-color="colour" />
      </linearGradient>
      <radialGradient :id="`${id}-enamel`" cy="0.35" r="0.7">
        <stop :stop-color="tone(locked ? 0.4 : 0.58, 0.16)" />
        <stop offset="1" :stop-color="tone(0.2, 0.08)" />
      </radialGradient>
    </defs>
    <g :fill="`url(#${id}-metal)`" stroke="#0b0a10" stroke-linejoin="round">
      <path :d="wing" />
      <path :d="wing" transform="matrix(-1 0 0 1 100 0)" />
      <path :d="SHIELD" />
      <path :d="SHIELD" :fill="`url(#${id}-enamel)`" transform="translate(6 6) scale(0.88)" />
    </g>
    <g class="figure" :color="tone(locked ? 0.62 : 0.96, 0.04)" :stroke="tone(0.16, 0.04)">
      <IconGauntlet x="27" y="20" width="46" height="46" />
    </g>
    <path :d="stars" :fill="metal[0]" />
  </svg>
</template>

<style scoped>
.rank-crest {
  display: block;
  aspect-ratio: 1;
  forced-color-adjust: none;
}

.figure {
  stroke-width: 26;
  stroke-linejoin: round;
  paint-order: stroke;
}
</style>
