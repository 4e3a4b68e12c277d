<script setup lang="ts">
import { useId } from 'vue';
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import { inRuleOrder, TABLE_RULES, type TableRule } from '@shared/battle/effects/table-rules';
import TermPlate from './TermPlate.vue';
import { ruleName, ruleNames, ruleSentence } from './words';

const rules = defineModel<readonly TableRule[]>({ required: true });
const id = useId();

function toggle(rule: TableRule): void {
  // A rule that brings this one with it goes when it goes.
  const others = rules.value.filter((other) => !inRuleOrder([other]).includes(rule));
  rules.value = rules.value.includes(rule) ? others : inRuleOrder([...rules.value, rule]);
  playSound('click');
}
</script>

<template>
  <div class="rule-picker ui-field" role="group" :aria-labelledby="id">
    <p class="flex gap-3 items-baseline justify-between text-xs">
      <span :id class="eyebrow">{{ t('rules.title') }}</span>
      <span v-if="rules.length === 0" class="muted">{{ t('rules.noneIs', { name: ruleNames([]) }) }}</span>
    </p>
    <div class="choices grid gap-2">
      <label v-for="rule in TABLE_RULES" :key="rule" class="choice flex gap-2 items-center justify-between well">
        <TermPlate :source="rule" show="sentence" aria-hidden="true" />
        <input
          type="checkbox"
          :checked="rules.includes(rule)"
          :aria-label="ruleName(rule)"
          :aria-description="ruleSentence(rule)"
          @change="toggle(rule)"
        />
      </label>
    </div>
  </div>
</template>

<style scoped>
.choices {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
}

.choice {
  --picture: 2.9rem;
  --sentence-size: var(--text-xs);
  padding: var(--space-2);
  border-color: var(--line);
  cursor: pointer;
}

.choice:hover {
  border-color: var(--line-strong);
}

.choice:has(:checked) {
  border-color: var(--accent);
  background: var(--surface-raised);
  box-shadow: 0 0 0 var(--hairline) var(--accent);
}

input {
  width: 1.25rem;
  height: 1.25rem;
  margin: 0;
  accent-color: var(--brass);
  cursor: inherit;
  flex: none;
}
</style>
