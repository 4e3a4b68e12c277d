<script setup lang="ts">
import type { Component } from 'vue';
import { useScreenTitle } from '@renderer/ui/focus';

const { title } = defineProps<{ title: string; emblem: Component }>();

useScreenTitle(() => title);
</script>

<template>
  <main class="problem-screen">
    <span class="emblem felt" aria-hidden="true"><component :is="emblem" /></span>
    <h1 tabindex="-1">{{ title }}</h1>
    <slot />
  </main>
</template>

<style scoped>
.problem-screen {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
  max-width: 48rem;
  min-height: var(--window-height);
  margin: 0 auto;
  padding: var(--space-5);
  text-align: center;
}

.emblem {
  display: grid;
  flex: none;
  place-items: center;
  width: 8rem;
  height: 8rem;
  border: 0.3rem double var(--brass);
  border-radius: 50%;
  box-shadow: var(--shadow-lg);
  color: var(--brass-light);
  font-size: 3.9rem;
}

:deep(.choices) {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-3);
}
</style>
