<script setup lang="ts">
import type { Component } from 'vue';
import EmptyState from './EmptyState.vue';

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

.loading-note :deep(.empty-medal) {
  position: relative;
}

.loading-note :deep(.empty-medal)::after {
  content: '';
  position: absolute;
  inset: -1.1rem;
  border: 0.2rem solid transparent;
  border-block-color: var(--accent);
  border-radius: 50%;
  animation: orbit calc(2400ms * var(--motion)) linear infinite;
}

@keyframes orbit {
  to {
    transform: rotate(1turn);
  }
}
</style>
