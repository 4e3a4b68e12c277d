<script setup lang="ts">
import type { CharmId } from '@shared/battle/effects/charms';
import type { Side } from '@shared/core/terms';
import CharmPicture from './CharmPicture.vue';
import TermPlate, { type Shown } from './TermPlate.vue';
import { charmName, charmSentence } from './words';

const { show = 'name', holder = 'me' } = defineProps<{ charm: CharmId; show?: Shown; holder?: Side }>();
</script>

<template>
  <TermPlate
    class="charm-token"
    :data-charm="charm"
    :name="charmName(charm)"
    :sentence="charmSentence(charm, holder)"
    :show
  >
    <CharmPicture :charm />
  </TermPlate>
</template>
