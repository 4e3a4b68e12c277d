<script setup lang="ts">
import { computed } from 'vue';
import { useAppStore } from '@renderer/state/app';
import type { Campaign } from '@shared/battle/campaign/campaign';
import type { CardId } from '@shared/battle/content/card';
import type { Ending } from '@shared/core/terms';
import ArrivalsDialog from './ArrivalsDialog.vue';
import EndingDialog from './EndingDialog.vue';
import { unseenArrivals } from './rewards';
import { useEndings } from './use-endings';

/** Shows, once each, the cards that have arrived unseen and the endings that have been earned. */
const { campaign, known = undefined } = defineProps<{
  campaign: Campaign;
  /** After a battle, the cards that its table has accounted for. */
  known?: readonly CardId[];
}>();
const app = useAppStore();

const arrivals = computed(() => unseenArrivals(campaign, app.settings.rewardsSeen, known));
const { unseen } = useEndings(() => campaign);

function noteArrivals(): void {
  void app.updateSettings({
    rewardsSeen: [...app.settings.rewardsSeen, ...arrivals.value.map(({ reward }) => reward)],
  });
}

function noteEnding(ending: Ending): void {
  void app.updateSettings({ endingsSeen: [...app.settings.endingsSeen, ending] });
}
</script>

<template>
  <ArrivalsDialog v-if="arrivals.length > 0" :arrivals @close="noteArrivals" />
  <EndingDialog v-else-if="unseen" :key="unseen" :ending="unseen" :campaign @close="noteEnding(unseen)" />
</template>
