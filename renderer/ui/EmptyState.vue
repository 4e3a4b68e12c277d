<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text?: string }>();
</script>

<template>
  <div class="empty-state grid justify-items-center text-center gap-3 wrap-anywhere">
    <span class="empty-medal felt roundel"><component :is="icon" aria-hidden="true" /></span>
    <h2 class="text-xl">{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="empty-actions flex flex-wrap justify-center gap-3 mt-2"><slot /></div>
  </div>
</template>

<style scoped>
.empty-state {
  max-width: 36rem;
  margin: auto;
  padding: var(--space-6);
}

.empty-medal {
  width: 8rem;
  height: 8rem;
  margin-bottom: var(--space-3);
  border: 0.18rem solid var(--brass);
  box-shadow:
    0 0 0 0.45rem var(--surface),
    0 0 0 0.52rem var(--line),
    var(--shadow-lg);
  color: var(--brass-light);
  font-size: 3.9rem;
}
</style>
