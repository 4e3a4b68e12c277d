<script setup lang="ts">
import TableCard from '../../board/common/TableCard.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import type { ShownCard } from '../../cards/faces/card-look';
import { spokenCard } from '../../cards/faces/card-text';

/** Where a stop shows one card large, or waits for it. */
defineProps<{ card?: ShownCard | null; caption?: string; focusable?: boolean }>();
</script>

<template>
  <div class="card-seat grid gap-1 text-center">
    <TableCard
      v-if="card"
      :key="card.id"
      class="relative shadow-md rises-in"
      :label="spokenCard(card)"
      :playable="!!focusable"
      disabled
      :tells="card"
    >
      <BattleCard :card decorative />
      <slot />
    </TableCard>
    <span v-else class="empty rounded" />
    <p v-if="caption" class="eyebrow">{{ caption }}</p>
  </div>
</template>

<style scoped>
.card-seat {
  grid-template-columns: minmax(0, 1fr);
  width: 11.6rem;
}

.empty {
  aspect-ratio: 5 / 7;
  border: 0.14rem dashed var(--line-strong);
  background: rgb(0 0 0 / 0.25);
}

.eyebrow {
  font-size: 0.95rem;
}
</style>
