<script setup lang="ts">
import { t } from '@renderer/i18n';
import { call, useAppStore, useReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import StrategyChart from './StrategyChart.vue';
import { describeEdge } from './words';

const app = useAppStore();
const reply = useReply(
  (request) => call('casino.freshShoe', request),
  () => ({ decks: app.settings.shoe }),
);
</script>

<template>
  <WhenLoaded v-slot="{ value: report }" :reply :failure="t('drills.failed')">
    <UiPanel>
      <p class="text-sm">
        {{ t('casino.start.fresh') }} {{ describeEdge(report.edge) }} {{ t('drills.chartAtTable') }}
      </p>
      <StrategyChart class="mt-2" :chart="report.chart" />
    </UiPanel>
  </WhenLoaded>
</template>
