<script setup lang="ts">
import { whenever } from '@vueuse/core';
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { Campaign } from '@shared/battle/campaign/campaign';
import type { Ending } from '@shared/battle/campaign/seen';
import type { CardId } from '@shared/battle/content/card';
import BattleCard from '../../cards/faces/BattleCard.vue';
import EndingDialog from './EndingDialog.vue';
import { unseenEnding } from './progress';
import { describeReward, unseenArrivals } from './rewards';

/** Shows, once each, the cards that have arrived unseen and the endings that have been earned. */
const { campaign, known } = defineProps<{
  campaign: Campaign;
  /** After a battle, the cards that its table has accounted for. */
  known?: readonly CardId[];
}>();
const app = useAppStore();

const arrivals = computed(() => unseenArrivals(campaign, app.settings.rewardsSeen, known));
const ending = computed(() => unseenEnding(campaign, app.settings.endingsSeen));

function noteArrivals(): void {
  const shown = arrivals.value.map(({ reward }) => reward);
  void app.updateSettings({ rewardsSeen: [...app.settings.rewardsSeen, ...shown] });
}

function noteEnding(shown: Ending): void {
  void app.updateSettings({ endingsSeen: [...app.settings.endingsSeen, shown] });
}

whenever(
  () => arrivals.value.length > 0,
  () => playSound('exchange'),
  { immediate: true },
);
</script>

<template>
  <UiDialog
    v-if="arrivals.length > 0"
    open
    size="lg"
    :title="t('collection.arrivals.title', {}, arrivals.length)"
    :description="t('collection.arrivals.text', {}, arrivals.length)"
    @update:open="noteArrivals"
  >
    <ul class="felt rimmed flex flex-wrap justify-center gap-3" :class="{ many: arrivals.length > 3 }">
      <li v-for="({ reward, card }, order) in arrivals" :key="reward" :style="{ '--order': order }">
        <BattleCard :card />
        <p class="mt-2 text-center text-balance">{{ describeReward(reward) }}</p>
      </li>
    </ul>
    <template #actions>
      <UiButton variant="primary" data-autofocus @click="noteArrivals">{{ t('common.continue') }}</UiButton>
    </template>
  </UiDialog>
  <EndingDialog v-else-if="ending" :key="ending" :ending :campaign @close="noteEnding(ending)" />
</template>

<style scoped>
ul {
  margin: 0;
  padding: var(--space-4) var(--space-2);
  list-style: none;
}

li {
  width: 13rem;
  animation: rise-in var(--slow) var(--ease-pop) calc(var(--order) * 120ms * var(--motion)) backwards;
}

.many li {
  width: 8.2rem;
}

p {
  font: 600 min(var(--text-sm), 0.95rem) / 1.1 var(--font-number);
}
</style>
