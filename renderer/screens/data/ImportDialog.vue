<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { useTransferStore } from '@renderer/state/transfer';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import ImportOutcome from './ImportOutcome.vue';

const emit = defineEmits<{ close: [] }>();
const transfer = useTransferStore();
const working = computed(() => transfer.progress !== null);

/** Until the import is over the screen behind can save nothing, and the outcome has not been told. */
function close(): void {
  if (!working.value) emit('close');
}
</script>

<template>
  <UiDialog open :title="t('data.import.title')" :description="t('data.import.text')" @update:open="close">
    <ImportOutcome />
    <template #actions>
      <UiButton :busy="working" data-autofocus @click="close">{{ t('data.import.back') }}</UiButton>
      <UiButton v-if="transfer.imported?.result?.ok" variant="primary" to="/profiles" @click="close">
        {{ t('data.import.switch') }}
      </UiButton>
    </template>
  </UiDialog>
</template>
