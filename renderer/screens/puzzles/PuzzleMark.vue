<script setup lang="ts">
import IconSolved from '~icons/lucide/check';
import IconFailed from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';

defineProps<{ solved: boolean; failed: boolean }>();
</script>

<template>
  <UiBadge v-if="solved" tone="good" :icon="IconSolved">{{ t('puzzles.solved') }}</UiBadge>
  <UiBadge v-else-if="failed" tone="warn" :icon="IconFailed">{{ t('puzzles.failed') }}</UiBadge>
</template>
