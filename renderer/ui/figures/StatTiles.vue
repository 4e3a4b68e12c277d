<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ tiles: readonly { icon: Component; label: string; value: string }[] }>();
</script>

<template>
  <ul class="stat-tiles plain-list grid gap-4">
    <li v-for="{ icon, label, value } in tiles" :key="label" class="felt felt-tile flex items-center gap-4">
      <component :is="icon" aria-hidden="true" />
      <p class="grid">
        <span class="eyebrow">{{ label }}</span> <span class="number text-2xl">{{ value }}</span>
      </p>
    </li>
  </ul>
</template>

<style scoped>
.stat-tiles {
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
}

li {
  padding: var(--space-3) var(--space-4);
}

svg {
  width: 3rem;
  height: 3rem;
  color: var(--accent);
}

.number {
  line-height: 1.15;
}
</style>
