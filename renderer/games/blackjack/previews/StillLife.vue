<script setup lang="ts">
import FannedCard from '@renderer/ui/FannedCard.vue';
import CardFace from '../cards/CardFace.vue';

const PAIR = ['KH', 'AS'] as const;
</script>

<template>
  <FannedCard v-for="(card, at) in PAIR" :key="card" class="pair" :at="at - 0.5"><CardFace :card /></FannedCard>
</template>

<style scoped>
.pair {
  --width: 7.2rem;
  --above: 1.3rem;
  --spread: 20deg;
  transform-origin: 50% 180%;
}
</style>
