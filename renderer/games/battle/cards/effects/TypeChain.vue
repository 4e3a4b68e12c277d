<script setup lang="ts">
import IconBeats from '~icons/lucide/chevron-right';
import type { CardType } from '@shared/battle/content/card';
import TypeDisc from './TypeDisc.vue';

/** Each beats the next. */
defineProps<{ types: readonly CardType[] }>();
</script>

<template>
  <span class="type-chain">
    <template v-for="(type, at) in types" :key="at">
      <IconBeats v-if="at > 0" class="beats" aria-hidden="true" />
      <TypeDisc :type />
    </template>
  </span>
</template>

<style scoped>
.type-chain {
  display: inline-flex;
  align-items: center;
}

.beats {
  width: 0.9em;
  height: 0.9em;
  margin-inline: -0.14em;
  color: var(--accent);
}

.beats :deep(*) {
  stroke-width: 3.5;
}
</style>
