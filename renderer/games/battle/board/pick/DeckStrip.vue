<script setup lang="ts">
import { tAt } from '@renderer/play/words';
import type { TypedCard } from '@shared/battle/content/card';
import type { Duo } from '@shared/core/duo';
import BattleCard from '../../cards/faces/BattleCard.vue';

defineProps<{ deck: readonly TypedCard[]; duo?: Duo }>();
</script>

<template>
  <!-- A glance only: the rival's panel opens the same cards at full size, and speaks them. -->
  <div class="text-center" aria-hidden="true">
    <p class="eyebrow">{{ tAt({ duo }, 'battle.deck.strip') }}</p>
    <div class="cards flex justify-center mt-2">
      <BattleCard v-for="card in deck" :key="card.id" class="card" :card decorative />
    </div>
  </div>
</template>

<style scoped>
.cards {
  gap: 0.3rem;
  align-items: start;
}

.card {
  flex: 0 1 5.2rem;
  box-shadow: var(--shadow-sm);
  transform-origin: top;
  transition: scale var(--quick) var(--ease);
}

.card:hover {
  z-index: 6;
  scale: 1.9;
}
</style>
