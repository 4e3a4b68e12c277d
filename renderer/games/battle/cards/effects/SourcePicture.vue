<script setup lang="ts">
import type { TableRule } from '@shared/battle/effects/table-rules';
import CharmPicture from './CharmPicture.vue';
import RulePicture from './RulePicture.vue';
import { isCharm, type Source } from './working';

defineProps<{ source: Source }>();
</script>

<template>
  <CharmPicture v-if="isCharm(source)" :charm="source" />
  <RulePicture v-else :rule="source as TableRule" />
</template>
