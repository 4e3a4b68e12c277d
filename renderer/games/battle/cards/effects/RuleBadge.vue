<script setup lang="ts">
import type { TableRule } from '@shared/battle/effects/table-rules';
import ElementsWheel from './ElementsWheel.vue';
import RulePicture from './RulePicture.vue';
import TermPlate, { type Shown } from './TermPlate.vue';
import { ruleName, ruleSentence } from './words';

const { show = 'name' } = defineProps<{ rule: TableRule; show?: Shown }>();
</script>

<template>
  <TermPlate class="rule-badge" :data-rule="rule" :name="ruleName(rule)" :sentence="ruleSentence(rule)" :show>
    <RulePicture :rule />
    <template v-if="rule === 'elements'" #more><ElementsWheel class="wheel" /></template>
  </TermPlate>
</template>

<style scoped>
.wheel {
  margin: var(--space-1) auto 0;
}
</style>
