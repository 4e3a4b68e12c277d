<script setup lang="ts">
import { computed } from 'vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import type { Card, CardId } from '@shared/battle/content/card';

const { cards, owned } = defineProps<{ label: string; cards: readonly Card[]; owned: readonly CardId[] }>();
const count = computed(() => cards.filter(({ id }) => owned.includes(id)).length);
</script>

<template>
  <div class="progress-row number">
    <span class="mark" aria-hidden="true"><slot /></span>
    <span>{{ label }}</span>
    <UiProgress :value="count" :max="cards.length" :label="label" />
    <span class="count">{{ count }}/{{ cards.length }}</span>
  </div>
</template>

<style scoped>
.progress-row {
  --bar: var(--type-text, var(--accent));
  display: grid;
  grid-template-columns: 1em 3.6em 1fr 2.4em;
  align-items: center;
  gap: var(--space-2);
  height: 1.95rem;
}

.mark {
  display: grid;
  place-content: center;
  color: var(--bar);
}

.count {
  text-align: end;
}
</style>
