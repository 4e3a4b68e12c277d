<script setup lang="ts">
import IconRecord from '~icons/game-icons/laurel-crown';
import { useGuide } from './announce';

/** A personal best under a result: one that has just been set, or the one to beat. */
const { text } = defineProps<{ text: string; isNew: boolean }>();

useGuide(() => text);
</script>

<template>
  <p class="record-note outlined-strong sunken" :class="{ new: isNew }"><IconRecord aria-hidden="true" />{{ text }}</p>
</template>

<style scoped>
.record-note {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  justify-content: center;
  width: fit-content;
  margin-inline: auto;
  padding: var(--space-1) var(--space-4);
  border-radius: 1.4rem;
  color: var(--text);
  font: 600 1.2rem / 1.2 var(--font-number);
  animation: rise-in var(--slow) var(--ease-pop);
}

.new {
  border-color: var(--brass-dark);
  background: var(--brass-fill) var(--brass);
  color: var(--on-brass);
  font-weight: 700;
}

svg {
  font-size: 1.4rem;
}
</style>
