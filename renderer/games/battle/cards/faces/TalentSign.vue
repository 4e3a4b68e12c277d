<script setup lang="ts">
import TALENT_EMBLEMS from 'virtual:emblems/talents';
import { computed } from 'vue';
import type { Talent } from '@shared/battle/effects/talents';
import { TALENT_ART } from '../art/talent-art';

const { talent, spent } = defineProps<{ talent: string; spent?: boolean }>();

const art = computed(() => TALENT_ART[talent as Talent]);
const tone = (lightness: number, chroma: number): string =>
  `oklch(${lightness} ${spent ? 0 : chroma} ${art.value.hue})`;
</script>

<template>
  <svg class="talent-sign block" :class="{ spent }" viewBox="0 0 100 100" :data-talent="talent" aria-hidden="true">
    <circle cx="50" cy="50" r="50" fill="#0b0a10" />
    <circle cx="50" cy="50" r="44" :fill="tone(spent ? 0.55 : 0.9, 0.1)" :stroke="tone(0.68, 0.16)" stroke-width="5" />
    <component :is="TALENT_EMBLEMS[art.emblem]" x="17" y="17" width="66" height="66" :color="tone(0.2, 0.06)" />
    <path v-if="spent" d="M15 78L78 15l7 7L22 85Z" fill="#e9e2d0" stroke="#0b0a10" stroke-width="3" />
  </svg>
</template>

<style scoped>
.talent-sign {
  aspect-ratio: 1;
  forced-color-adjust: none;
}
</style>
