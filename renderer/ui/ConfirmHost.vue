<script setup lang="ts">
import { t } from '@renderer/i18n';
import { openQuestion } from './confirm';
import UiButton from './UiButton.vue';
import UiDialog from './UiDialog.vue';
</script>

<template>
  <UiDialog
    v-if="openQuestion"
    open
    :title="openQuestion.title"
    :description="openQuestion.text"
    @update:open="openQuestion?.answer(false)"
  >
    <template #actions>
      <UiButton :data-autofocus="openQuestion?.danger || undefined" @click="openQuestion?.answer(false)">
        {{ t('common.cancel') }}
      </UiButton>
      <UiButton
        :variant="openQuestion?.danger ? 'danger' : 'primary'"
        data-autofocus
        @click="openQuestion?.answer(true)"
      >
        {{ openQuestion?.action }}
      </UiButton>
    </template>
  </UiDialog>
</template>
