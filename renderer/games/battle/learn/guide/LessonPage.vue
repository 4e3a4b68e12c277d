<script setup lang="ts">
import { t } from '@renderer/i18n';
import { keyAt, useTableAtHand } from './table-at-hand';

/** `messages` is where the title and the points are, if not among those of Classic. */
const { messages = 'battle.help', blanks = undefined } = defineProps<{
  topic: string;
  points: readonly string[];
  messages?: string;
  blanks?: Record<string, number>;
}>();

const table = useTableAtHand();
</script>

<template>
  <div class="lesson-page grid gap-6">
    <div class="cloth felt rimmed p-3">
      <div class="model"><slot name="table" /></div>
    </div>
    <div class="flex flex-col gap-3">
      <slot name="above" />
      <h2 class="text-xl">{{ t(`${messages}.${topic}.title`) }}</h2>
      <ul class="grid gap-2">
        <li v-for="point in points" :key="point">{{ t(keyAt(table, `${messages}.${topic}.${point}`), blanks) }}</li>
      </ul>
      <div class="trial grid justify-items-start gap-3 mt-2 sunken"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.lesson-page {
  grid-template-columns: auto minmax(0, 1fr);
}

.cloth {
  align-self: start;
}

.model {
  zoom: 0.76;
}

ul {
  margin: 0;
  padding-left: 1.1em;
  font-size: max(1.15rem, var(--text-md));
}

li::marker {
  color: var(--accent);
}

.trial {
  padding: var(--space-3) var(--space-4);
  border-left: 0.2rem solid var(--accent);
  border-radius: var(--radius-sm);
}
</style>
