<script setup lang="ts">
import { computed } from 'vue';
import IconGift from '~icons/lucide/gift';
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { holdersOf, isOpen } from '@shared/battle/campaign/campaign';
import type { Collection } from '@shared/battle/campaign/collection';
import { strengthOf, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName, rivalName } from '../../cards/faces/card-text';
import TypeIcon from '../../cards/faces/TypeIcon.vue';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import CardRecord from './CardRecord.vue';
import { giftFrom, ladderPath } from './progress';
import { describeReward, prizeAway } from './rewards';
import TalentNote from './TalentNote.vue';

const { collection } = defineProps<{ collection: Collection }>();
const cardId = defineModel<CardId | null>({ required: true });
const card = computed(() => (cardId.value === null ? null : cardById(cardId.value)));
const campaign = computed(() => collection.campaign);
const reward = computed(() => card.value && prizeAway(campaign.value, card.value.id));
</script>

<template>
  <UiDialog :open="card !== null" size="lg" :title="card ? cardName(card.id) : ''" @update:open="cardId = null">
    <div v-if="card" class="card-dialog grid gap-6" :class="`type-${card.type}`">
      <div class="stand felt content-center rounded-lg"><BattleCard :card="card.id" /></div>
      <div class="grid content-center gap-4">
        <p class="flex flex-wrap gap-2">
          <UiBadge class="type"><TypeIcon :type="card.type" />{{ t(`cards.types.${card.type}`) }}</UiBadge>
          <UiBadge>{{ t('collection.tier', { tier: card.tier, name: t(`cards.tiers.${card.tier}`) }) }}</UiBadge>
          <UiBadge>{{ t('collection.strength', { strength: strengthOf(card) }) }}</UiBadge>
        </p>
        <p class="flavour text-heading text-xl">{{ t(`cards.cards.${card.id}.flavour`) }}</p>
        <p class="muted">{{ t(`collection.characters.${card.type}`) }}</p>
        <TalentNote class="well p-3 text-sm" :card="card.id" />
        <CardRecord v-if="card.id in collection.cards" :card="card.id" :collection />
        <div v-else class="grid gap-2">
          <p>{{ t('collection.notOwned') }}</p>
          <UiButton
            v-for="{ rivalId, captive } in holdersOf(campaign, card.id)"
            :key="rivalId"
            class="holder block"
            :to="ladderPath(rivalId)"
            @click="cardId = null"
          >
            <span class="flex items-center gap-3">
              <RivalEmblem width="2.8rem" :rival-id :locked="!isOpen(campaign, rivalId)" />
              <span class="flex-1">{{ rivalName(rivalId) }}</span>
              <UiBadge v-if="giftFrom(campaign, rivalId) === card.id" tone="brass" :icon="IconGift">{{
                t('collection.gift')
              }}</UiBadge>
              <UiBadge v-if="captive" tone="warn">{{ t('collection.captive') }}</UiBadge>
              <UiBadge v-else-if="!isOpen(campaign, rivalId)" :icon="IconLocked">{{ t('collection.locked') }}</UiBadge>
            </span>
          </UiButton>
          <p v-if="reward">{{ t('collection.alsoReward', { reward: describeReward(reward) }) }}</p>
        </div>
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.card-dialog {
  grid-template-columns: 22rem 1fr;
}

.stand {
  padding: var(--space-5);
}

.stand > * {
  box-shadow: var(--shadow-lg);
}

.type {
  color: var(--type-text);
}

.flavour {
  line-height: 1.2;
}

.holder {
  padding: var(--space-2) var(--space-3);
}
</style>
