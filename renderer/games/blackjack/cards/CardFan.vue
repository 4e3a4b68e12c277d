<script setup lang="ts">
import type { PlayingCard } from '@shared/blackjack/cards';
import TableCard from './TableCard.vue';

defineProps<{ cards: readonly PlayingCard[] }>();
</script>

<template>
  <div class="card-fan grid justify-center" aria-hidden="true">
    <TableCard v-for="(card, at) in cards" :key="card" :card :style="{ '--turn': at - (cards.length - 1) / 2 }" />
  </div>
</template>

<style scoped>
.table-card {
  grid-area: 1 / 1;
  width: 11.5rem;
  transform: rotate(calc(var(--turn) * 8deg));
  transform-origin: 50% 350%;
  animation: spread var(--slow) var(--ease);
}

@keyframes spread {
  from {
    transform: none;
  }
}
</style>
