<script setup lang="ts">
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import type { Progress } from '@renderer/state/transfer';
import UiProgress from '@renderer/ui/UiProgress.vue';

defineProps<{ progress: Progress }>();
</script>

<template>
  <div>
    <p class="number">{{ t(`data.progress.${progress.task}`) }} {{ formatPercent(progress.fraction) }}</p>
    <UiProgress :value="progress.fraction" :label="t(`data.progress.${progress.task}`)" />
  </div>
</template>
