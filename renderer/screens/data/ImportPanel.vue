<script setup lang="ts">
import { useTemplateRef } from 'vue';
import IconUnpack from '~icons/game-icons/open-chest';
import IconChoose from '~icons/lucide/upload';
import { t } from '@renderer/i18n';
import { useTransferStore } from '@renderer/state/transfer';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import ImportOutcome from './ImportOutcome.vue';

const transfer = useTransferStore();
const input = useTemplateRef('input');

function importChosen(): void {
  const file = input.value?.files?.[0];
  if (!input.value || !file) return;
  // Emptied, so that the same file can be chosen again once it is mended.
  input.value.value = '';
  void transfer.importFile(file);
}
</script>

<template>
  <UiPanel :title="t('data.import.title')" :icon="IconUnpack">
    <div class="grid gap-3">
      <p class="muted">{{ t('data.import.text') }}</p>
      <input ref="input" type="file" accept=".json,application/json" hidden @change="importChosen" />
      <UiButton :icon="IconChoose" :busy="Boolean(transfer.progress)" @click="input?.click()">
        {{ t('data.import.action') }}
      </UiButton>
      <p v-if="!transfer.progress && !transfer.imported" class="muted text-sm text-center">
        {{ t('data.import.orDrop') }}
      </p>
      <ImportOutcome>
        <RouterLink to="/profiles">{{ t('data.import.switch') }}</RouterLink>
      </ImportOutcome>
    </div>
  </UiPanel>
</template>
