<script setup lang="ts">
import type { RunView } from '@shared/battle/gauntlet/model';
import RuleTutorial from '../../learn/guide/RuleTutorial.vue';

defineProps<{ view: RunView; busy: boolean }>();
</script>

<template>
  <RuleTutorial v-if="view.battle" :view="view.battle" :busy />
</template>
