<script setup lang="ts">
import type { CharmId } from '@shared/battle/charms';
import CharmPicture from './CharmPicture.vue';
import TermPlate, { type Shown } from './TermPlate.vue';
import { charmName, charmSentence } from './words';

const { show = 'name' } = defineProps<{ charm: CharmId; show?: Shown }>();
</script>

<template>
  <TermPlate
    class="charm-token"
    :data-charm="charm"
    :name="charmName(charm)"
    :sentence="charmSentence(charm)"
    :show="show"
  >
    <CharmPicture :charm="charm" />
  </TermPlate>
</template>
