<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import CardRecord from '../collection/CardRecord.vue';
import { obstacleToLeaving, zoneOf } from './zones';

const { card, collection } = defineProps<{ card: CardId; collection: Collection }>();
defineEmits<{ move: [] }>();
const zone = computed(() => zoneOf(collection.campaign, card));
const obstacle = computed(() => obstacleToLeaving(collection, zone.value));
</script>

<template>
  <UiPanel class="chosen-card" :aria-label="t('deck.chosen')">
    <BattleCard class="card" :card="card" />
    <CardRecord :card :collection />
    <p v-if="obstacle" class="move muted">{{ t(`deck.obstacles.${obstacle}`) }}</p>
    <UiButton v-else class="move" hotkey="b" silent @click="$emit('move')">{{ t(`deck.${zone}.move`) }}</UiButton>
  </UiPanel>
</template>

<style scoped>
.chosen-card {
  display: grid;
  grid-template-columns: 10.4rem minmax(0, 1fr);
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-4);
}

.card {
  box-shadow: var(--shadow);
}

.move {
  grid-column: 1 / -1;
}

p.move {
  align-content: center;
  min-height: 2.5rem;
  font-size: var(--text-xs);
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
}
</style>
