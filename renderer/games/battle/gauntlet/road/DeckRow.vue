<script setup lang="ts">
import type { PoolCard } from '@shared/battle/content/card';
import type { RunCard } from '@shared/battle/gauntlet/model';
import TableCard from '../../board/common/TableCard.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { spokenCard } from '../../cards/faces/card-text';

defineProps<{ deck: readonly (PoolCard | RunCard)[]; focusable?: boolean }>();
</script>

<template>
  <div class="deck-row grid gap-1">
    <TableCard
      v-for="card in deck"
      :key="card.id"
      :label="spokenCard(card)"
      :playable="!!focusable"
      disabled
      :tells="card"
    >
      <BattleCard :card decorative />
    </TableCard>
  </div>
</template>

<style scoped>
.deck-row {
  grid-auto-columns: minmax(0, var(--widest, 1fr));
  grid-auto-flow: column;
}
</style>
