<script setup lang="ts">
import RIVAL_EMBLEMS from 'virtual:emblems/rivals';
import { computed } from 'vue';
import { rivalById, type RivalId } from '@shared/battle/content/rivals';
import { LEVELS } from '@shared/core/terms';
import { FRAMES } from '../art/frames';
import { disc, rays, star, type Point } from '../art/paths';
import EnamelMedal from '../faces/EnamelMedal.vue';

const { rivalId, locked = false } = defineProps<{ rivalId: RivalId; locked?: boolean }>();

const CENTRE: Point = [50, 50];
const HUES: Record<RivalId, number> = {
  pip: 350,
  marla: 215,
  bram: 50,
  wren: 140,
  sorrel: 250,
  cairn: 85,
  vesper: 305,
  quill: 170,
  regent: 25,
  isaude: 275,
};
/** The medal's rim grows grander with the rival's level. */
const RIMS = [
  { path: disc(CENTRE, 47), metal: FRAMES[2].metal },
  { path: star(CENTRE, 6, 49, 49), metal: FRAMES[3].metal },
  { path: star(CENTRE, 20, 49.5, 45), metal: FRAMES[4].metal },
  { path: star(CENTRE, 12, 50, 43), metal: FRAMES[5].metal },
];
const RAYS = rays(CENTRE, 40, 12);

const rival = computed(() => rivalById(rivalId));
const rim = computed(() => RIMS[LEVELS.indexOf(rival.value.level)]);
</script>

<template>
  <EnamelMedal
    v-slot="{ mount, enamel }"
    class="rival-emblem"
    :metal="locked ? FRAMES[1].metal : rim.metal"
    :hue="HUES[rivalId]"
    :colour="!locked"
    :emblem="RIVAL_EMBLEMS[rival.emblem]"
    :size="58"
    :top="20"
    :ink="locked ? 0.16 : undefined"
  >
    <path :d="rim.path" :fill="mount" stroke="#0b0a10" stroke-width="0.8" />
    <circle cx="50" cy="50" r="40" :fill="enamel" stroke="#0b0a10" stroke-width="1.5" />
    <path :d="RAYS" fill="#fff" fill-opacity="0.08" />
  </EnamelMedal>
</template>
