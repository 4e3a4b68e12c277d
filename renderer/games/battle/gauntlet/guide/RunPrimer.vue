<script setup lang="ts">
import type { RunView } from '@shared/battle/gauntlet/model';
import RulePrimer from '../../learn/guide/RulePrimer.vue';

defineProps<{ view: RunView; busy: boolean }>();
</script>

<template>
  <RulePrimer v-if="view.battle" :view="view.battle" :busy />
</template>
