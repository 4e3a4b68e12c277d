<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ title?: string; icon?: Component }>();
</script>

<template>
  <section class="ui-panel">
    <header v-if="title || $slots.actions" class="ui-panel-head flex items-center gap-2">
      <component :is="icon" v-if="icon" aria-hidden="true" />
      <h2 v-if="title">{{ title }}</h2>
      <div v-if="$slots.actions" class="ui-panel-actions flex items-center gap-2 ml-auto"><slot name="actions" /></div>
    </header>
    <slot />
  </section>
</template>

<style scoped>
header {
  margin-bottom: var(--space-3);
}

header > svg {
  width: 1.5rem;
  height: 1.5rem;
  color: var(--accent);
}
</style>
