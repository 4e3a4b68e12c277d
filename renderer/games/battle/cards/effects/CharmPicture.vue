<script setup lang="ts">
import CHARM_EMBLEMS from 'virtual:emblems/charms';
import { computed } from 'vue';
import type { CharmId } from '@shared/battle/effects/charms';
import { traitsOf } from '@shared/battle/gauntlet/builds';
import { CHARM_ART, RARE } from '../art/charm-art';
import EnamelMedal from '../faces/EnamelMedal.vue';

const { charm } = defineProps<{ charm: CharmId }>();

const art = computed(() => CHARM_ART[charm]);
const isRare = computed(() => traitsOf(charm).rare);
const metal = computed(() => (isRare.value ? RARE : art.value.mount).metal);
</script>

<template>
  <EnamelMedal
    v-slot="{ mount, enamel }"
    class="charm-picture"
    :metal
    :hue="art.hue"
    :emblem="CHARM_EMBLEMS[art.emblem]"
    :size="52"
    :top="28"
  >
    <circle cx="50" cy="8" r="5.5" fill="none" :stroke="metal[1]" stroke-width="3" />
    <g stroke="#0b0a10" stroke-width="1.2" stroke-linejoin="round">
      <path v-if="isRare" :d="RARE.path" :fill="mount" />
      <path :d="art.mount.path" :fill="mount" />
      <path :d="art.mount.path" :fill="enamel" transform="translate(7 7.7) scale(0.86)" />
    </g>
  </EnamelMedal>
</template>
