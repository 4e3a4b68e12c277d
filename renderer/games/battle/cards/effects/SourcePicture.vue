<script setup lang="ts">
import { isCharm, isTalent, type Source } from '@shared/battle/effects/kit';
import CharmPicture from './CharmPicture.vue';
import RulePicture from './RulePicture.vue';
import TalentSign from '../faces/TalentSign.vue';

defineProps<{ source: Source }>();
</script>

<template>
  <TalentSign v-if="isTalent(source)" :talent="source" />
  <CharmPicture v-else-if="isCharm(source)" :charm="source" />
  <RulePicture v-else :rule="source" />
</template>
