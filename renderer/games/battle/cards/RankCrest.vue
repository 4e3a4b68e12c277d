<script setup lang="ts">
import { computed } from 'vue';
import IconGauntlet from '~icons/game-icons/gauntlet';
import type { Rank } from '@shared/battle/gauntlet/limits';
import { FRAMES } from './art/frames';
import { star, times } from './art/paths';
import EnamelMedal from './faces/EnamelMedal.vue';
import { RANK_HUES } from './rank-look';

/** It is `gilded` at the moment of clearing. */
const { rank, locked = false, gilded = false } = defineProps<{ rank: Rank; locked?: boolean; gilded?: boolean }>();

const GOLD = 4;
const SHIELD = 'M50 5Q68 15 86 13V48Q86 80 50 98Q14 80 14 48V13Q32 15 50 5Z';
/** Each rank adds a feather to the wings. */
const feathers = (count: number): string =>
  times(
    count,
    (at) =>
      `M16 ${20 + 11 * at}Q${4 + at} ${21 + 11 * at} ${at * 1.5} ${9 + 12 * at}Q${at} ${33 + 11 * at} 18 ${33 + 11 * at}Z`,
  );

const metal = computed(() => FRAMES[locked ? 1 : gilded ? GOLD : rank].metal);
const wing = computed(() => feathers(rank - 1));
const stars = computed(() =>
  times(rank, (at) => {
    const aside = at - (rank - 1) / 2;
    return star([50 + 9.5 * aside, 80 - 3.4 * aside ** 2], 4, 5, 2);
  }),
);
</script>

<template>
  <EnamelMedal
    v-slot="{ mount, enamel }"
    class="rank-crest"
    :metal
    :hue="RANK_HUES[rank]"
    :colour="!locked"
    :emblem="IconGauntlet"
    :size="46"
    :top="20"
    :ink="locked ? 0.62 : undefined"
  >
    <g :fill="mount" stroke="#0b0a10" stroke-linejoin="round">
      <path :d="wing" />
      <path :d="wing" transform="matrix(-1 0 0 1 100 0)" />
      <path :d="SHIELD" />
      <path :d="SHIELD" :fill="enamel" transform="translate(6 6) scale(0.88)" />
    </g>
    <path :d="stars" :fill="metal[0]" />
  </EnamelMedal>
</template>
