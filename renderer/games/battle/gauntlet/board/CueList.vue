<script setup lang="ts">
import IconApt from '~icons/lucide/sparkles';
import type { Cue } from './cues';

defineProps<{ cues: readonly Cue[] }>();
</script>

<template>
  <span class="cue-list grid content-start">
    <span v-for="{ text, apt } in cues" :key="text" class="flex items-center outlined sunken" :class="{ apt }">
      <IconApt v-if="apt" aria-hidden="true" />{{ text }}
    </span>
  </span>
</template>

<style scoped>
.cue-list {
  gap: 0.2rem;
  justify-items: var(--cues, center);
  font: 600 min(var(--text-md), 1.05rem) / 1.1 var(--font-number);

  > span {
    gap: 0.3em;
    padding: 0.15em 0.6em;
    border-radius: 0.8em;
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
