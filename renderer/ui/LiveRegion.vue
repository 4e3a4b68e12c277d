<script setup lang="ts">
import { usePassages } from './announce';

/** Orca drops a passage that is just like the one before, so its lines end in one firm space or two, by turns. */
const ENDINGS = ['\u00a0', '\u00a0\u00a0'];

const passages = usePassages();
</script>

<template>
  <div class="sr-only" aria-live="polite" aria-relevant="additions" data-testid="announcer">
    <div v-for="{ number, lines } in passages" :key="number" class="passage">
      <template v-for="{ id, text, isGuidance } in lines" :key="id">
        <span v-if="isGuidance">{{ text }}</span>
        <p v-else role="none">{{ text }}</p>
        <span>{{ ENDINGS[number % 2] }}</span>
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
