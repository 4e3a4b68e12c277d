<script setup lang="ts">
import { computed } from 'vue';
import IconGift from '~icons/lucide/gift';
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { holdersOf, isOpen, type Campaign } from '@shared/battle/campaign/campaign';
import type { CardId } from '@shared/battle/content/card';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { giftFrom, ladderPath } from './progress';
import { describeReward, prizeAway } from './rewards';

const { card, campaign } = defineProps<{ card: CardId; campaign: Campaign }>();
defineEmits<{ visit: [] }>();

const reward = computed(() => prizeAway(campaign, card));
</script>

<template>
  <div class="grid gap-2">
    <p>{{ t('collection.notOwned') }}</p>
    <UiButton
      v-for="{ rivalId, captive } in holdersOf(campaign, card)"
      :key="rivalId"
      class="holder"
      :to="ladderPath(rivalId)"
      @click="$emit('visit')"
    >
      <span class="line flex items-center gap-3">
        <RivalEmblem class="emblem" :rival-id="rivalId" :locked="!isOpen(campaign, rivalId)" />
        <span class="name flex-1">{{ rivalName(rivalId) }}</span>
        <UiBadge v-if="giftFrom(campaign, rivalId) === card" tone="brass" :icon="IconGift">{{
          t('collection.gift')
        }}</UiBadge>
        <UiBadge v-if="captive" tone="warn">{{ t('collection.captive') }}</UiBadge>
        <UiBadge v-else-if="!isOpen(campaign, rivalId)" :icon="IconLocked">{{ t('collection.locked') }}</UiBadge>
      </span>
    </UiButton>
    <p v-if="reward">{{ t('collection.alsoReward', { reward: describeReward(reward) }) }}</p>
  </div>
</template>

<style scoped>
.holder {
  display: block;
  padding: var(--space-2) var(--space-3);
}

.emblem {
  width: 2.8rem;
}
</style>
