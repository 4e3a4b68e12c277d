<script setup lang="ts">
import IconBeats from '~icons/lucide/chevron-right';
import type { CardType } from '@shared/battle/content/card';
import TypeIcon from '../faces/TypeIcon.vue';

/** Each beats the next. */
defineProps<{ types: readonly CardType[] }>();
</script>

<template>
  <span class="type-chain inline-flex items-center">
    <template v-for="(type, at) in types" :key="at">
      <IconBeats v-if="at > 0" class="beats text-accent" aria-hidden="true" />
      <span class="type-disc roundel" :class="`type-${type}`"><TypeIcon :type /></span>
    </template>
  </span>
</template>

<style scoped>
.beats {
  width: 0.9em;
  height: 0.9em;
  margin-inline: -0.14em;
}

.beats :deep(*) {
  stroke-width: 3.5;
}

.type-disc {
  width: 1.5em;
  height: 1.5em;
  border: 0.08em solid var(--type);
  background: var(--type-deep);
  color: var(--type);
  forced-color-adjust: none;
}
</style>
