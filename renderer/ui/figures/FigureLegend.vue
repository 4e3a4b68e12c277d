<script setup lang="ts">
import type { Series } from './figure';

defineProps<{ series: readonly Series[] }>();
</script>

<template>
  <!-- It explains marks, and a screen reader has the table instead. -->
  <ul class="figure-legend" aria-hidden="true">
    <li v-for="{ label, mark, colour } in series" :key="label">
      <i :class="mark" :style="{ color: `var(${colour})` }" />{{ label }}
    </li>
  </ul>
</template>

<style scoped>
.figure-legend {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--space-1) var(--space-4);
  margin: 0;
  padding: 0;
  color: var(--text-muted);
}

li {
  display: flex;
  align-items: center;
  gap: 0.45em;
}

i {
  flex: none;
  width: 0.7em;
  height: 0.7em;
  border: var(--hairline) solid;
  background: currentColor;
  forced-color-adjust: none;
}

.hatched-bar {
  background: repeating-linear-gradient(-45deg, currentColor 0 0.1em, transparent 0.1em 0.28em);
}

.hollow-bar {
  background: none;
}

.dots {
  border-radius: 50%;
  scale: 0.7;
}

.diamonds {
  rotate: 45deg;
  scale: 0.9;
}

.line,
.steps {
  width: 1em;
  height: 0.2em;
}
</style>
