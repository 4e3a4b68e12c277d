<script setup lang="ts">
import { computed } from 'vue';
import { totalOf, type PlayingCard } from '@shared/blackjack/cards';
import HandTotal from './HandTotal.vue';
import TableCard from './TableCard.vue';

const { cards } = defineProps<{ name: string; cards: readonly (PlayingCard | null)[]; won?: boolean }>();

const total = computed(() => totalOf(cards.filter((card) => card !== null)));
</script>

<template>
  <div class="flex items-center justify-center gap-1" role="group" :aria-label="name">
    <HandTotal :name :total :won />
    <div v-for="(card, at) in cards" :key="card ?? at" class="place rises-in min-w-0"><TableCard :card /></div>
  </div>
</template>

<style scoped>
.place {
  flex: 0 1 var(--card-width, 5.2rem);
}

.place:last-child {
  flex: none;
}

.table-card {
  width: var(--card-width, 5.2rem);
}
</style>
