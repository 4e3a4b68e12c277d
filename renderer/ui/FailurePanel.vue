<script setup lang="ts">
import IconTorn from '~icons/game-icons/card-burn';
import { t } from '@renderer/i18n';
import type { Refusal, RefusalCode } from '@shared/core/result';
import EmptyState from './EmptyState.vue';
import { describeRefusal } from './refusals';
import UiButton from './UiButton.vue';

defineProps<{ title: string; problem: Refusal }>();
defineEmits<{ retry: [] }>();

/** Asking again would get the same answer. */
const LASTING: readonly RefusalCode[] = [
  'not-found',
  'malformed-request',
  'game-not-finished',
  'game-unreadable',
  'no-choice-to-make',
  'illegal-move',
];
</script>

<template>
  <EmptyState :icon="IconTorn" :title :text="describeRefusal(problem)" role="alert">
    <UiButton v-if="LASTING.includes(problem.code)" variant="primary" to="/history">{{ t('history.open') }}</UiButton>
    <UiButton v-else variant="primary" @click="$emit('retry')">{{ t('common.retry') }}</UiButton>
    <slot />
  </EmptyState>
</template>
