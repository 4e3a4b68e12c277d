<script setup lang="ts">
import { computed } from 'vue';
import { sentences, t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { useGuide } from '@renderer/ui/announce';
import { useHotkey } from '@renderer/ui/hotkeys';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { houseRulesOf } from '@shared/battle/campaign/houses';
import type { RivalId } from '@shared/battle/content/rivals';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { ruleNames } from '../../cards/effects/words';

const { rivalId } = defineProps<{ rivalId: RivalId }>();
const app = useAppStore();

const chosen = computed({
  get: () => app.settings.houseRules,
  set: (houseRules) => void app.updateSettings({ houseRules }),
});
const rules = computed(() => houseRulesOf(rivalId));
const options = computed(() => [
  { value: false, label: t('rules.classic') },
  { value: true, label: t('ladder.house.button') },
]);

useGuide(() =>
  sentences(t('rules.inForce', { rules: ruleNames(chosen.value ? rules.value : []) }), t('ladder.house.keys')),
);
useHotkey('h', () => (chosen.value = !chosen.value), { label: () => t('ladder.house.choice') });
</script>

<template>
  <div class="house-choice flex flex-wrap items-center gap-2">
    <UiSegmented v-model="chosen" class="flex-none" :label="t('ladder.house.choice')" :options hide-label />
    <kbd aria-hidden="true">H</kbd>
    <ul v-if="chosen" :key="rivalId" class="plain-list flex gap-2 fades-in" :aria-label="t('ladder.house.button')">
      <li v-for="rule in rules" :key="rule" class="flex"><TermPlate :source="rule" show="picture" /></li>
    </ul>
  </div>
</template>
