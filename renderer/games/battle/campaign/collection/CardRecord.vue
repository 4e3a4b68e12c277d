<script setup lang="ts">
import { computed } from 'vue';
import { formatDate, formatNumber, t } from '@renderer/i18n';
import type { Collection } from '@shared/battle/campaign/collection';
import type { CardId } from '@shared/battle/content/card';
import { rivalName } from '../../cards/faces/card-text';
import { describeReward } from './rewards';

const COUNTS = ['battles', 'clashesWon', 'clashesLost'] as const;

const { card, collection } = defineProps<{ card: CardId; collection: Collection }>();
const history = computed(() => collection.cards[card]);
const origin = computed(() => {
  const { wonAt, wonFrom } = history.value;
  const date = formatDate(wonAt);
  const [reward] = Object.entries(collection.campaign.paid).find(([, paid]) => paid === card) ?? [];
  if (reward) return t('collection.rewardSince', { reward: describeReward(reward), date });
  if (wonFrom === null) return t('collection.starterSince', { date });
  return t('collection.wonFromOn', { rival: rivalName(wonFrom), date });
});
</script>

<template>
  <div class="text-sm leading-tight">
    <dl>
      <div v-for="count in COUNTS" :key="count" class="flex items-center justify-between gap-2">
        <dt class="muted">{{ t(`collection.record.${count}`) }}</dt>
        <dd class="number text-lg">{{ formatNumber(history[count]) }}</dd>
      </div>
    </dl>
    <p>{{ origin }}</p>
  </div>
</template>

<style scoped>
dl {
  margin: 0 0 var(--space-3);
}

dl > div {
  padding: var(--space-1) 0;
  border-bottom: var(--hairline) solid var(--line);
}
</style>
