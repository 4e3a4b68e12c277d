<script setup lang="ts">
import { t } from '@renderer/i18n';
import UiBadge from './UiBadge.vue';

defineProps<{ exact: boolean }>();
</script>

<template>
  <UiBadge :tone="exact ? 'good' : 'warn'">{{ t(exact ? 'common.exact' : 'common.estimate') }}</UiBadge>
</template>
