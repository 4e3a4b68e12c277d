<script setup lang="ts">
import { computed } from 'vue';
import { formatList } from '@renderer/i18n/format';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName } from '../../cards/faces/card-text';

const { deck } = defineProps<{ deck: readonly CardId[] }>();

const cards = computed(() => deck.map(cardById).sort(byStrength).reverse());
</script>

<template>
  <div
    class="deck-fan flex justify-center w-full"
    role="img"
    :aria-label="formatList(cards.map(({ id }) => cardName(id)))"
  >
    <div v-for="card in cards" :key="card.id" class="place">
      <BattleCard class="card relative fades-in" :card decorative />
    </div>
  </div>
</template>

<style scoped>
.deck-fan {
  --card: 5.2rem;
}

.place {
  flex: 0 1 calc(var(--card) + 0.25rem);
  min-width: 0;
}

.place:last-child {
  flex: 0 0 var(--card);
}

.card {
  width: var(--card);
  box-shadow: var(--shadow-sm);
  transition: scale var(--quick) var(--ease);
}

.card:hover {
  z-index: 6;
  scale: 1.9;
}
</style>
