<script setup lang="ts">
import { computed } from 'vue';
import CardSpread from '@renderer/ui/CardSpread.vue';
import { KITS, type FeatId } from '@shared/battle/gauntlet/kits';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { openedBy } from './feats';
import { kitName } from './words';

/** The kits and charms that these feats open. */
const { feats } = defineProps<{ feats: readonly FeatId[] }>();

const opened = computed(() => openedBy(feats));
</script>

<template>
  <div v-if="opened.kits.length > 0" class="kits grid gap-1" :class="{ several: opened.kits.length > 1 }">
    <div v-for="kit in opened.kits" :key="kit" class="kit flex items-center gap-4" :data-kit="kit">
      <CardSpread v-slot="{ card }" :cards="KITS[kit].cards"><BattleCard :card decorative /></CardSpread>
      <strong class="text-heading">{{ kitName(kit) }}</strong>
    </div>
  </div>
  <div v-if="opened.charms.length > 0" class="flex flex-wrap gap-2">
    <TermPlate
      v-for="source in opened.charms"
      :key="source"
      :source
      :show="opened.charms.length > 2 ? 'picture' : 'name'"
    />
  </div>
</template>

<style scoped>
.kits {
  --overlap: 1.9rem;
  font: 700 1.15rem / 1.1 var(--font-display);
}

.several {
  --card-width: 3rem;
  --overlap: 2.3rem;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  font: 600 0.95rem / 1 var(--font-number);

  .kit {
    flex-direction: column;
    gap: var(--space-2);
    text-align: center;
  }

  /* No name fits on so small a card. */
  :deep(.name) {
    display: none;
  }
}
</style>
