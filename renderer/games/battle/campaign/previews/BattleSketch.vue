<script setup lang="ts">
import { computed } from 'vue';
import CardSpread from '@renderer/ui/CardSpread.vue';
import type { BattleView } from '@shared/battle/rules/model';
import { cardOf } from '../../board/common/frozen-cards';
import BattleCard from '../../cards/faces/BattleCard.vue';

const { view } = defineProps<{ view: BattleView }>();

const standing = computed(() => {
  const row = view.rows.me?.filter(({ destroyed }) => !destroyed);
  const shown = row?.length === 0 ? (view.reserves?.me ?? []) : row;
  return shown?.flatMap(({ card }) => card ?? []);
});
</script>

<template>
  <CardSpread v-slot="{ card }" class="wide" :cards="standing ?? view.hand">
    <BattleCard :card="cardOf(view, 'me', card.id)" decorative />
  </CardSpread>
</template>

<style scoped>
.wide {
  --card-width: 4.3rem;
  --overlap: 1.5rem;
}
</style>
