<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ tiles: readonly { icon: Component; label: string; value: string }[] }>();
</script>

<template>
  <ul class="stat-tiles">
    <li v-for="{ icon, label, value } in tiles" :key="label" class="felt">
      <component :is="icon" aria-hidden="true" />
      <p>
        <span class="eyebrow">{{ label }}</span> <span class="number">{{ value }}</span>
      </p>
    </li>
  </ul>
</template>

<style scoped>
.stat-tiles {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-4);
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius-lg);
  box-shadow: var(--shadow);
}

svg {
  width: 3rem;
  height: 3rem;
  color: var(--accent);
}

p {
  display: grid;
}

.number {
  font-size: var(--text-2xl);
  line-height: 1.15;
}
</style>
