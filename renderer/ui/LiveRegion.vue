<script setup lang="ts">
import { usePassages } from './passages';

/** Orca drops a passage that is just like the one before, so they end in two kinds of space by turns. */
const ENDINGS = [' ', '\u00a0'];

const passages = usePassages();
</script>

<template>
  <div class="sr-only" aria-live="polite" aria-relevant="additions" data-testid="announcer">
    <div v-for="{ number, lines } in passages" :key="number" class="passage">
      <template v-for="{ id, text, isGuidance } in lines" :key="id">
        <span v-if="isGuidance">{{ text }}</span>
        <p v-else role="none">{{ text }}</p>
        {{ ENDINGS[number % 2] }}
      </template>
    </div>
  </div>
</template>

<style scoped>
.sr-only {
  position: fixed;
  top: 0;
}

/* A passage must reach the reader as one run of text. */
.passage p {
  display: inline;
}
</style>
