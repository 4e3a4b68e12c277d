<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import IconFailed from '~icons/game-icons/broken-tablet';
import { call } from '@renderer/api/client';
import { t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { describeRefusal } from '@renderer/ui/refusals';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Statistics } from '@shared/contract/records';
import type { Result } from '@shared/core/result';

defineSlots<{ default(props: { statistics: Statistics }): unknown }>();

const reply = shallowRef<Result<Statistics> | null>(null);

async function load(): Promise<void> {
  reply.value = await call('stats.get');
}

onMounted(load);
</script>

<template>
  <slot v-if="reply?.ok" :statistics="reply.value" />
  <EmptyState v-else-if="reply" :icon="IconFailed" :title="t('stats.failed')" :text="describeRefusal(reply.refusal)">
    <UiButton variant="primary" @click="load">{{ t('common.retry') }}</UiButton>
  </EmptyState>
</template>
