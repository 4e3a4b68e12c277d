<script setup lang="ts">
import { computed, provide, ref } from 'vue';
import { t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/announce';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { TableRule } from '@shared/battle/effects/table-rules';
import type { BattleView } from '@shared/battle/rules/model';
import RulePicture from '../../cards/effects/RulePicture.vue';
import { ruleName, ruleSentence } from '../../cards/effects/words';
import RuleLesson from './RuleLesson.vue';
import { TABLE_AT_HAND } from './table-at-hand';

const { rules, view } = defineProps<{ rules: readonly TableRule[]; view: BattleView }>();
const emit = defineEmits<{ close: [] }>();

provide(TABLE_AT_HAND, view);

const page = ref(0);
const rule = computed(() => rules[page.value]);
const following = computed(() => rules.at(page.value + 1));
const title = computed(() => t('rules.primer.title', { page: page.value + 1, pages: rules.length }, rules.length));

function goOn(): void {
  if (following.value) page.value++;
  else emit('close');
}

useGuide(() => `${title.value}. ${ruleName(rule.value)}. ${ruleSentence(rule.value)}`);
</script>

<template>
  <UiDialog open size="xl" :title @update:open="emit('close')">
    <RuleLesson :topic="rule" data-testid="primer"
      ><p class="gist flex items-center gap-3 text-accent"><RulePicture :rule />{{ ruleName(rule) }}</p></RuleLesson
    >
    <template #actions>
      <p class="muted flex-1 self-center text-sm">{{ t('rules.primer.again') }}</p>
      <UiButton variant="primary" hotkey="n" data-autofocus @click="goOn">
        {{ following ? t('rules.primer.next', { rule: ruleName(following) }) : t('rules.primer.done') }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.gist {
  font: 700 2.2rem var(--font-display);
}

.gist svg {
  width: 3.8rem;
}
</style>
