<script setup lang="ts">
import type { Component } from 'vue';
import { useScreenTitle } from '@renderer/ui/focus';

const { title } = defineProps<{ title: string; emblem: Component }>();

useScreenTitle(() => title);
</script>

<template>
  <main class="problem-screen flex flex-col items-center justify-center gap-4">
    <span class="emblem felt roundel" aria-hidden="true"><component :is="emblem" /></span>
    <h1 tabindex="-1">{{ title }}</h1>
    <slot />
  </main>
</template>

<style scoped>
.problem-screen {
  max-width: 48rem;
  min-height: var(--window-height);
  margin: 0 auto;
  padding: var(--space-5);
  text-align: center;
}

.emblem {
  width: 8rem;
  height: 8rem;
  border: 0.3rem double var(--brass);
  box-shadow: var(--shadow-lg);
  color: var(--brass-light);
  font-size: 3.9rem;
}
</style>
