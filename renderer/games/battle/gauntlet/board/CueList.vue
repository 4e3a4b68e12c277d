<script setup lang="ts">
import IconApt from '~icons/lucide/sparkles';
import type { Cue } from './cues';

defineProps<{ cues: readonly Cue[] }>();
</script>

<template>
  <span class="cue-list">
    <span v-for="{ text, apt } in cues" :key="text" :class="{ apt }">
      <IconApt v-if="apt" aria-hidden="true" />{{ text }}
    </span>
  </span>
</template>

<style scoped>
.cue-list {
  display: grid;
  gap: 0.2rem;
  align-content: start;
  justify-items: var(--cues, center);
  font: 600 min(var(--text-md), 1.05rem) / 1.1 var(--font-number);

  > span {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding: 0.15em 0.6em;
    border: var(--hairline) solid var(--line);
    border-radius: 0.8em;
    background: var(--surface-sunken);
  }

  > .apt {
    border-color: var(--brass);
    color: var(--brass-light);
  }
}

svg {
  font-size: 0.8em;
}
</style>
