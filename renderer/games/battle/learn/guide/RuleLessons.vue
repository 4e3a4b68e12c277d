<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { ruleName } from '../../cards/effects/words';
import RuleLesson from './RuleLesson.vue';
import type { RuleTopic } from './samples';

const topic = ref<RuleTopic>(TABLE_RULES[0]);
const options = computed((): { value: RuleTopic; label: string }[] => [
  ...TABLE_RULES.map((value) => ({ value, label: ruleName(value) })),
  { value: 'charms', label: t('rules.lessons.charms.name') },
]);
</script>

<template>
  <RuleLesson :topic
    ><UiSegmented v-model="topic" class="topics" :label="t('rules.title')" :options hide-label
  /></RuleLesson>
</template>

<style scoped>
.topics {
  --text-md: min(var(--text-sm), 1rem);
}

.topics :deep(.ui-segment) {
  padding-inline: 0.45em;
}
</style>
