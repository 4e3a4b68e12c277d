<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import GameCode from '@renderer/play/GameCode.vue';
import { useLaunchStore, usePreparing } from '@renderer/play/launch';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { rivalById, type RivalId } from '@shared/battle/content/rivals';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { LEVELS } from '@shared/core/terms';
import RulePicker from '../../cards/effects/RulePicker.vue';
import { rivalName } from '../../cards/faces/card-text';
import WaitingPractice from './WaitingPractice.vue';

/** It opens with the `usual` rules, those chosen on the ladder. */
const { rivalId, usual } = defineProps<{ rivalId: RivalId; usual: readonly TableRule[] }>();
const open = defineModel<boolean>('open', { required: true });
const launch = useLaunchStore();

const level = ref(rivalById(rivalId).level);
const rules = ref(usual);
const seed = ref('');
const levels = computed(() => LEVELS.map((value) => ({ value, label: t(`common.levels.${value}`) })));

usePreparing(() =>
  open.value && level.value === 'master' && rules.value.length === 0
    ? { kind: 'battle', mode: 'practice', rivalId, level: 'master' }
    : null,
);

function start(): Promise<void> {
  return launch.start({
    kind: 'battle',
    mode: 'practice',
    rivalId,
    level: level.value,
    rules: [...rules.value],
    seed: seed.value.trim() || undefined,
  });
}
</script>

<template>
  <UiDialog
    v-model:open="open"
    size="lg"
    :title="t('ladder.practice.title', { rival: rivalName(rivalId) })"
    :description="t('ladder.practice.text')"
  >
    <form class="grid items-center" @submit.prevent="start">
      <WaitingPractice kind="battle" :name-of="rivalName" />
      <div>
        <UiSegmented v-model="level" :label="t('ladder.practice.level')" :options="levels" />
        <p class="muted mt-1 text-xs">{{ t(`common.levelHints.${level}`) }}</p>
      </div>
      <GameCode v-model="seed" :label="t('ladder.practice.seed')" :hint="t('ladder.practice.seedHint')" />
      <RulePicker v-model="rules" class="col-span-full" />
      <UiButton class="start" variant="primary" type="submit" data-autofocus>{{ t('ladder.practice.start') }}</UiButton>
    </form>
  </UiDialog>
</template>

<style scoped>
form {
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3) var(--space-5);
}

.start {
  grid-column: 2;
  justify-self: end;
}
</style>
