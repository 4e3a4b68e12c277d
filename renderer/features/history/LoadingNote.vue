<script setup lang="ts">
import type { Component } from 'vue';
import EmptyState from '@renderer/ui/EmptyState.vue';

defineProps<{ icon: Component; title: string; text?: string }>();
</script>

<template>
  <EmptyState class="loading-note" :icon :title :text role="status" data-loading />
</template>

<style scoped>
/* Most answers come before this shows. */
.loading-note {
  animation: fade-in var(--smooth) 250ms backwards;
}

.loading-note :deep(svg) {
  animation: ponder calc(900ms * var(--motion)) ease-in-out infinite alternate;
}

@keyframes ponder {
  to {
    opacity: 0.55;
    transform: scale(0.92);
  }
}
</style>
