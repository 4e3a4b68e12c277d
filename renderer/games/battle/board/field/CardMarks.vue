<script setup lang="ts">
import { computed } from 'vue';
import type { CardType } from '@shared/battle/content/card';
import type { CharmId } from '@shared/battle/effects/charms';
import { PREY } from '@shared/battle/effects/table-rules';
import type { BattleView, Slot } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import TypeChain from '../../cards/effects/TypeChain.vue';

/** What rules and charms read of a standing card, and its face does not show. `type` is null while it is hidden. */
const { view, side, placed, type } = defineProps<{
  view: BattleView;
  side: Side;
  placed: Slot;
  type: CardType | null;
}>();

const types = computed(() => {
  if (!type) return [];
  if (view.setup.tableRules.includes('elements')) return [type, PREY[type]];
  return view.setup.charms && !placed.faceUp ? [type] : [];
});
const earned = computed(() => {
  const { called, blooded } = placed;
  const holds: Partial<Record<CharmId, boolean>> = {
    horn: called && !blooded,
    laurel: blooded,
    sapling: blooded && type === 'grove',
  };
  return (view.setup.charms?.[side] ?? []).filter((charm) => holds[charm]);
});
</script>

<template>
  <span v-if="types.length + earned.length > 0" class="card-marks absolute grid">
    <TypeChain v-if="types.length > 0" class="rounded-lg sunken" :types />
    <CharmPicture v-for="charm in earned" :key="charm" :charm />
  </span>
</template>

<style scoped>
.card-marks {
  top: 3.7rem;
  right: -0.7rem;
  gap: 0.15rem;
  justify-items: end;
}

/* A second sign takes this corner. */
.field-card:has(.held + .held) .card-marks {
  right: auto;
  left: 2.1rem;
}

.type-chain {
  padding: 0.14rem;
  box-shadow: var(--shadow-sm);
  font-size: 0.95rem;
}

.charm-picture {
  width: 2rem;
}
</style>
