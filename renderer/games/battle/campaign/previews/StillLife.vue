<script setup lang="ts">
import FannedCard from '@renderer/ui/FannedCard.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';

const HAND = ['abyssal-kraken', 'sunforged-lion', 'crowned-stag'];
</script>

<template>
  <FannedCard v-for="(card, at) in HAND" :key="card" class="hand" :at="at - 1" :style="{ zIndex: at % 2 }">
    <BattleCard :card decorative />
  </FannedCard>
</template>

<style scoped>
.hand {
  --width: 13.4rem;
  --above: 2.3rem;
  --spread: 10deg;
  transform-origin: 50% 345%;
}
</style>
