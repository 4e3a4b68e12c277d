<script setup lang="ts">
import { formatPercent, t } from '@renderer/i18n';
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
