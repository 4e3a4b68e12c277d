<script setup lang="ts">
import type { Component } from 'vue';
import IconLesson from '~icons/lucide/graduation-cap';

const { icon = IconLesson } = defineProps<{ eyebrow: string; title: string; icon?: Component }>();
</script>

<template>
  <section class="teaching-note table-note rises-in paper" :aria-label="eyebrow">
    <p class="eyebrow flex items-center"><component :is="icon" aria-hidden="true" />{{ eyebrow }}</p>
    <h2>{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.teaching-note {
  /* The side of the table has no more room for larger text than this. */
  font-size: min(var(--text-md), 1.05rem);
  line-height: 1.35;
}

.eyebrow {
  gap: 0.4em;
}
</style>
