<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { isCardId } from '@shared/battle/content/catalog';
import type { HistoryEntry } from '@shared/contract/records';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName } from '../../cards/faces/card-text';

const { entry } = defineProps<{ entry: HistoryEntry }>();

const card = computed(() => entry.cardWon ?? entry.cardLost);
const fate = computed(() => (entry.cardWon ? 'won' : 'lost'));
</script>

<template>
  <div
    v-if="card && isCardId(card)"
    class="grid justify-items-center gap-1"
    :class="fate"
    role="img"
    :aria-label="t(`battle.stake.spoken.${fate}`, { card: cardName(card) })"
  >
    <div class="card"><BattleCard :card decorative /></div>
    <UiBadge :tone="fate === 'won' ? 'brass' : 'bad'">{{ t(`battle.stake.mark.${fate}`) }}</UiBadge>
  </div>
</template>

<style scoped>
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
