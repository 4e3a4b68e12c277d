<script setup lang="ts">
import type { RunView } from '@shared/battle/gauntlet/model';
import RulePrimer from '../../help/RulePrimer.vue';

defineProps<{ view: RunView; busy: boolean }>();
</script>

<template>
  <RulePrimer v-if="view.battle" :view="view.battle" :busy />
</template>
