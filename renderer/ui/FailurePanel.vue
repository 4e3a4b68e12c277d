<script setup lang="ts">
import type { Component } from 'vue';
import IconTorn from '~icons/game-icons/card-burn';
import { t } from '@renderer/i18n';
import type { Refusal, RefusalCode } from '@shared/core/result';
import EmptyState from './EmptyState.vue';
import { describeRefusal } from './toasts';
import UiButton from './UiButton.vue';

const { icon = IconTorn } = defineProps<{ title: string; problem: Refusal; icon?: Component }>();
defineSlots<{
  /** The way on when asking again cannot help. */
  instead?(): unknown;
  default?(): unknown;
}>();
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
  <EmptyState :icon :title :text="describeRefusal(problem)" role="alert">
    <slot v-if="LASTING.includes(problem.code)" name="instead">
      <UiButton variant="primary" :to="{ path: '/history', replace: true }">{{ t('ui.toHistory') }}</UiButton>
    </slot>
    <UiButton v-else variant="primary" @click="$emit('retry')">{{ t('common.retry') }}</UiButton>
    <slot />
  </EmptyState>
</template>
