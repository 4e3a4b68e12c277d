<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; title: string; text?: string }>();
</script>

<template>
  <div class="empty-state">
    <span class="empty-medal felt"><component :is="icon" aria-hidden="true" /></span>
    <h2>{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="empty-actions flex flex-wrap justify-center gap-3 mt-2"><slot /></div>
  </div>
</template>

<style scoped>
.empty-state {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  max-width: 36rem;
  margin: auto;
  padding: var(--space-6);
  text-align: center;
  overflow-wrap: anywhere;
}

.empty-medal {
  display: grid;
  place-items: center;
  width: 8rem;
  height: 8rem;
  margin-bottom: var(--space-3);
  border: 0.18rem solid var(--brass);
  border-radius: 50%;
  box-shadow:
    0 0 0 0.45rem var(--surface),
    0 0 0 0.52rem var(--line),
    var(--shadow-lg);
  color: var(--brass-light);
  font-size: 3.9rem;
}

h2 {
  font-size: var(--text-xl);
}
</style>
