<script setup lang="ts">
import { computed } from 'vue';
import { formatName, formatNumber, isolate, t } from '@renderer/i18n';
import { useTransferStore } from '@renderer/state/transfer';
import { describeFault, describeRefusal } from '@renderer/ui/toasts';
import TransferProgress from './TransferProgress.vue';

const transfer = useTransferStore();
const done = computed(() => (transfer.imported?.result?.ok ? transfer.imported.result.value : null));
const counted = (key: string, count: number): string => t(`data.import.${key}`, { count: formatNumber(count) }, count);
</script>

<template>
  <TransferProgress v-if="transfer.progress && transfer.progress.task !== 'export'" :progress="transfer.progress" />
  <div v-else-if="done" class="outcome" :class="{ partly: done.faultCount }" role="alert">
    <p>
      {{ t('data.import.done', { name: formatName(done.profile.name) }) }}
      <strong v-if="done.gamesLeftOut">{{ counted('gamesLeftOut', done.gamesLeftOut) }}</strong>
    </p>
    <template v-if="done.faultCount">
      <p>{{ t('data.import.faults') }}</p>
      <ul tabindex="0" :aria-label="t('data.import.faults')">
        <li v-for="(fault, at) in done.faults" :key="at">{{ describeFault(fault) }}</li>
        <li v-if="done.faultCount > done.faults.length">{{ counted('more', done.faultCount - done.faults.length) }}</li>
      </ul>
    </template>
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

.partly {
  border-color: var(--accent);
}

ul {
  max-height: 7.5rem;
  margin: var(--space-1) 0;
  padding-left: var(--space-4);
  overflow-y: auto;
}

.refused {
  border-color: var(--bad);
}
</style>
