<script setup lang="ts">
import { useTemplateRef } from 'vue';
import IconUnpack from '~icons/game-icons/open-chest';
import IconChoose from '~icons/lucide/upload';
import { t } from '@renderer/i18n';
import { useTransferStore } from '@renderer/state/transfer';
import { describeRefusal } from '@renderer/ui/refusals';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import TransferProgress from './TransferProgress.vue';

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
    <div class="stack">
      <p class="muted">{{ t('data.import.text') }}</p>
      <input ref="input" type="file" accept=".json,application/json" hidden @change="importChosen" />
      <UiButton :icon="IconChoose" :busy="Boolean(transfer.progress)" @click="input?.click()">
        {{ t('data.import.action') }}
      </UiButton>
      <TransferProgress v-if="transfer.progress && transfer.progress.task !== 'export'" :progress="transfer.progress" />
      <div v-if="transfer.imported?.result?.ok" class="outcome done" role="alert">
        <p>{{ t('data.import.done', { name: transfer.imported.result.value.name }) }}</p>
        <RouterLink to="/profiles">{{ t('data.import.switch') }}</RouterLink>
      </div>
      <div v-else-if="transfer.imported" class="outcome refused" role="alert">
        <strong>{{ t('data.import.refused', { file: transfer.imported.fileName }) }}</strong>
        <p v-if="transfer.imported.result?.ok === false">{{ describeRefusal(transfer.imported.result.refusal) }}</p>
        <p v-else>{{ t('data.import.unreadable') }}</p>
      </div>
    </div>
  </UiPanel>
</template>

<style scoped>
.stack {
  display: grid;
  gap: var(--space-3);
}

.outcome {
  padding: var(--space-2) var(--space-3);
  border-left: 0.25rem solid var(--good);
  border-radius: var(--radius-sm);
  background: var(--surface-sunken);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
  user-select: text;
}

.refused {
  border-color: var(--bad);
}
</style>
