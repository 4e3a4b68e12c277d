<script setup lang="ts">
import { t } from '@renderer/i18n';

/** `messages` is where the title and the points are, if not among those of Classic. */
const { messages = 'battle.help', blanks = undefined } = defineProps<{
  topic: string;
  points: readonly string[];
  messages?: string;
  blanks?: Record<string, number>;
}>();
</script>

<template>
  <div class="lesson-page">
    <div class="felt rimmed cloth">
      <div class="model"><slot name="table" /></div>
    </div>
    <div class="flex flex-col gap-3">
      <slot name="above" />
      <h2 class="text-xl">{{ t(`${messages}.${topic}.title`) }}</h2>
      <ul>
        <li v-for="point in points" :key="point">{{ t(`${messages}.${topic}.${point}`, blanks) }}</li>
      </ul>
      <div class="trial"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.lesson-page {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-6);
}

.cloth {
  align-self: start;
  padding: var(--space-3);
  isolation: isolate;
}

.model {
  zoom: 0.76;
}

ul {
  display: grid;
  gap: var(--space-2);
  margin: 0;
  padding-left: 1.1em;
  font-size: max(1.15rem, var(--text-md));
}

li::marker {
  color: var(--accent);
}

.trial {
  display: grid;
  gap: var(--space-3);
  justify-items: start;
  margin-top: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-left: 0.2rem solid var(--accent);
  border-radius: var(--radius-sm);
  background: var(--surface-sunken);
}
</style>
