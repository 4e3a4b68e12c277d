<script setup lang="ts">
import { defineAsyncComponent, shallowRef, watch, watchEffect } from 'vue';
import { useAppStore } from '@renderer/state';
import type { TableRule } from '@shared/battle/effects/table-rules';
import type { BattleView } from '@shared/battle/rules/model';
import { talentsAreTaught } from '../../board/exchange/prizes';
import MomentNote from './MomentNote.vue';
import { useTalentLines } from './use-talent-lines';

const TutorialDialog = defineAsyncComponent(() => import('./TutorialDialog.vue'));

/** Teaches the rules of a battle that the player has not met, once its table is at rest. */
const { view, busy } = defineProps<{ view: BattleView; busy: boolean }>();

const app = useAppStore();
const teaching = shallowRef<readonly TableRule[]>([]);
/** In case the settings cannot be saved. */
const taught: TableRule[] = [];

watch(
  () => [view, busy],
  () => {
    if (busy || view.outcome || teaching.value.length > 0) return;
    const known = [...app.settings.rulesTaught, ...taught];
    teaching.value = view.setup.tableRules.filter((rule) => !known.includes(rule));
  },
  { immediate: true },
);

watchEffect(() => (talentsAreTaught.value = app.settings.rulesTaught.includes('talents')));
useTalentLines(() => (busy || teaching.value.length > 0 ? null : view));

function finish(): void {
  taught.push(...teaching.value);
  void app.updateSettings({ rulesTaught: [...new Set([...app.settings.rulesTaught, ...teaching.value])] });
  teaching.value = [];
}
</script>

<template>
  <TutorialDialog v-if="teaching.length > 0" :rules="teaching" :view @close="finish" />
  <MomentNote :view="busy ? null : view" />
</template>
