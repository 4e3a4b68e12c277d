<script setup lang="ts">
import { t } from '@renderer/i18n';
import { formatName, isolate } from '@renderer/i18n/format';
import { useTransferStore } from '@renderer/state/transfer';
import { describeRefusal } from '@renderer/ui/refusals';
import TransferProgress from './TransferProgress.vue';

const transfer = useTransferStore();
</script>

<template>
  <TransferProgress v-if="transfer.progress && transfer.progress.task !== 'export'" :progress="transfer.progress" />
  <div v-else-if="transfer.imported?.result?.ok" class="outcome done" role="alert">
    <p>{{ t('data.import.done', { name: formatName(transfer.imported.result.value.name) }) }}</p>
    <slot />
  </div>
  <div v-else-if="transfer.imported" class="outcome refused" role="alert">
    <strong>{{ t('data.import.refused', { file: isolate(transfer.imported.fileName) }) }}</strong>
    <p v-if="transfer.imported.result?.ok === false">{{ describeRefusal(transfer.imported.result.refusal) }}</p>
    <p v-else>{{ t('data.import.unreadable') }}</p>
  </div>
</template>

<style scoped>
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
