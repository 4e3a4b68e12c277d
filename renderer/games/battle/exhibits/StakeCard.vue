<script setup lang="ts">
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { CardId } from '@shared/battle/card';
import BattleCard from '../cards/BattleCard.vue';
import { cardName } from '../cards/card-text';

defineProps<{ card: CardId; fate: 'won' | 'lost' }>();
</script>

<template>
  <div class="stake-card" :class="fate" role="img" :aria-label="t(`history.card.${fate}`, { card: cardName(card) })">
    <div class="card"><BattleCard :card decorative /></div>
    <UiBadge :tone="fate === 'won' ? 'brass' : 'bad'">{{ t(`history.fate.${fate}`) }}</UiBadge>
  </div>
</template>

<style scoped>
.stake-card {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
}

.card {
  width: 4.4rem;
  filter: drop-shadow(var(--shadow-sm));
  rotate: 3deg;
}

.lost .card {
  filter: saturate(0.45) drop-shadow(var(--shadow-sm));
  rotate: -3deg;
}
</style>
