<script setup lang="ts">
import type { CardId } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import type { ValueName } from '../../cards/faces/card-look';

const { highlight = null } = defineProps<{ card: CardId; missing?: boolean; highlight?: ValueName | null }>();
</script>

<template>
  <button class="card-button bare-button block w-full" type="button">
    <BattleCard :card :missing :highlight />
  </button>
</template>

<style scoped>
.card-button {
  border-radius: 5.5% / 3.9%;
  box-shadow: var(--shadow);
  cursor: pointer;
  transition: transform var(--quick) var(--ease);
}

.card-button:is(:hover, :focus-visible) {
  transform: translateY(-0.2rem);
}

/* A missing card keeps a hint of its colours, or a new player's album would be all grey. */
.card-button :deep(.missing .art) {
  filter: saturate(0.45) brightness(0.6);
}
</style>
