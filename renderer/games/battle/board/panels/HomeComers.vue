<script setup lang="ts">
import { t } from '@renderer/i18n';
import type { TypedCard } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';

defineProps<{ cards: readonly TypedCard[] }>();
</script>

<template>
  <div class="home-comers" role="group" :aria-label="t('exchange.home')">
    <h2 class="eyebrow w-full text-center">{{ t('exchange.home') }}</h2>
    <BattleCard v-for="card in cards" :key="card.id" class="card" :card />
  </div>
</template>

<style scoped>
.home-comers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  align-items: start;
  justify-content: center;
}

.card {
  flex: 1;
  max-width: 5.4rem;
  box-shadow: var(--shadow-sm);
}
</style>
