<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { Collection } from '@shared/battle/campaign/collection';
import { strengthOf, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName } from '../../cards/faces/card-text';
import TypeIcon from '../../cards/faces/TypeIcon.vue';
import CardHolders from './CardHolders.vue';
import CardRecord from './CardRecord.vue';

defineProps<{ collection: Collection }>();
const cardId = defineModel<CardId | null>({ required: true });
const card = computed(() => (cardId.value === null ? null : cardById(cardId.value)));
</script>

<template>
  <UiDialog :open="card !== null" size="lg" :title="card ? cardName(card.id) : ''" @update:open="cardId = null">
    <div v-if="card" class="card-dialog" :class="`type-${card.type}`">
      <div class="stand felt"><BattleCard :card="card.id" /></div>
      <div class="grid content-center gap-4">
        <p class="flex flex-wrap gap-2">
          <UiBadge class="type"><TypeIcon :type="card.type" />{{ t(`cards.types.${card.type}`) }}</UiBadge>
          <UiBadge>{{ t('collection.tier', { tier: card.tier, name: t(`cards.tiers.${card.tier}`) }) }}</UiBadge>
          <UiBadge>{{ t('collection.strength', { strength: strengthOf(card) }) }}</UiBadge>
        </p>
        <p class="flavour">{{ t(`cards.cards.${card.id}.flavour`) }}</p>
        <p class="muted">{{ t(`collection.characters.${card.type}`) }}</p>
        <CardRecord v-if="card.id in collection.cards" :card="card.id" :collection />
        <CardHolders v-else :card="card.id" :campaign="collection.campaign" @visit="cardId = null" />
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.card-dialog {
  display: grid;
  grid-template-columns: 22rem 1fr;
  gap: var(--space-6);
}

.stand {
  align-content: center;
  padding: var(--space-5);
  border-radius: var(--radius-lg);
}

.stand > * {
  box-shadow: var(--shadow-lg);
}

.type {
  color: var(--type-text);
}

.flavour {
  color: var(--heading);
  font-size: var(--text-xl);
  line-height: 1.2;
}
</style>
