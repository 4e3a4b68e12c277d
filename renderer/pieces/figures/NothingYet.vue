<script setup lang="ts">
import type { Component } from 'vue';
import { t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import UiButton from '@renderer/ui/UiButton.vue';

defineProps<{ page: string; icon: Component; to: string }>();
</script>

<template>
  <EmptyState :icon="icon" :title="t(`stats.${page}.emptyTitle`)" :text="t(`stats.${page}.emptyText`)">
    <UiButton variant="primary" :to="to">{{ t(`stats.${page}.emptyAction`) }}</UiButton>
  </EmptyState>
</template>
