<script setup lang="ts">
import type { CardType } from '@shared/battle/content/card';
import TypeIcon from '../faces/TypeIcon.vue';

defineProps<{ type: CardType }>();
</script>

<template>
  <span class="type-disc" :class="`type-${type}`"><TypeIcon :type /></span>
</template>

<style scoped>
.type-disc {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.5em;
  height: 1.5em;
  border: 0.08em solid var(--type);
  border-radius: 50%;
  background: var(--type-deep);
  color: var(--type);
  forced-color-adjust: none;
}
</style>
