<script setup lang="ts">
import { ref } from 'vue';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import type { Rank } from '@shared/battle/gauntlet/limits';
import { MAX_SEED_TEXT_LENGTH } from '@shared/core/limits';

const { rank } = defineProps<{ rank: Rank }>();
const open = defineModel<boolean>('open', { required: true });
const launch = useLaunchStore();
const seed = ref('');

const start = (): Promise<void> => launch.start({ kind: 'gauntlet', mode: 'practice', rank, seed: seed.value });
</script>

<template>
  <UiDialog
    v-model:open="open"
    :title="t('gauntlet.practice.title', { rank })"
    :description="t('gauntlet.practice.text')"
  >
    <form class="prose" @submit.prevent="start">
      <UiTextField
        v-model="seed"
        data-autofocus
        :label="t('ladder.practice.seed')"
        :hint="t('gauntlet.practice.seedHint')"
        :maxlength="MAX_SEED_TEXT_LENGTH"
      />
      <UiButton variant="primary" type="submit">{{ t('ladder.practice.start') }}</UiButton>
    </form>
  </UiDialog>
</template>

<style scoped>
form .ui-button {
  justify-self: end;
}
</style>
