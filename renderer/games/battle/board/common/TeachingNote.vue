<script setup lang="ts">
import type { Component } from 'vue';
import IconLesson from '~icons/lucide/graduation-cap';

const { icon = IconLesson } = defineProps<{ eyebrow: string; title: string; icon?: Component }>();
</script>

<template>
  <section class="teaching-note paper" :aria-label="eyebrow">
    <p class="eyebrow"><component :is="icon" aria-hidden="true" />{{ eyebrow }}</p>
    <h2>{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.teaching-note {
  display: grid;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius);
  background: linear-gradient(var(--surface-raised), var(--surface)) var(--surface);
  box-shadow: 0 0.4rem 1.1rem rgb(0 0 0 / 0.42);
  /* The side of the table has no more room for larger text than this. */
  font-size: min(var(--text-md), 1.05rem);
  line-height: 1.35;
  animation: rise-in var(--smooth) var(--ease);
}

.eyebrow {
  display: flex;
  gap: 0.4em;
  align-items: center;
}
</style>
