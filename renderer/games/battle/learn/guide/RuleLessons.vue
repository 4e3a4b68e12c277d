<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { ruleName } from '../../cards/effects/words';
import RuleLesson from './RuleLesson.vue';
import type { RuleTopic } from './samples';
import { useTableAtHand } from './table-at-hand';

const setup = useTableAtHand()?.setup;
const topics: RuleTopic[] = [...(setup?.tableRules ?? TABLE_RULES)];
if (!setup || setup.charms) topics.push('charms');

const topic = ref(topics[0]);
const options = computed(() =>
  topics.map((value) => ({ value, label: value === 'charms' ? t('rules.lessons.charms.name') : ruleName(value) })),
);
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
  /* Five to a row, so that no last one stands alone. */
  flex-basis: 18%;
  padding-inline: 0.45em;
}
</style>
