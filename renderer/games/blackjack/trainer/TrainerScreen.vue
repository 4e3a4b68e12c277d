<script setup lang="ts">
import { computed } from 'vue';
import IconRunning from '~icons/game-icons/abacus';
import IconStrategy from '~icons/game-icons/poker-hand';
import IconTrue from '~icons/lucide/divide';
import IconChart from '~icons/lucide/grid-3x3';
import { t } from '@renderer/i18n';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiTabs from '@renderer/ui/UiTabs.vue';
import DrillDesk from './DrillDesk.vue';
import FreshChart from './FreshChart.vue';
import ShoePicker from './ShoePicker.vue';

const ICONS = { strategy: IconStrategy, running: IconRunning, true: IconTrue, chart: IconChart };
type Tab = keyof typeof ICONS;

const tab = useKept<Tab>('tab', 'strategy');
const options = computed(() =>
  (Object.keys(ICONS) as Tab[]).map((value) => ({ value, icon: ICONS[value], label: t(`drills.tabs.${value}`) })),
);
</script>

<template>
  <ScreenFrame :title="t('drills.title')" :subtitle="t('drills.subtitle')" back="/casino" :keyed="tab !== 'chart'">
    <template #actions><ShoePicker v-if="tab === 'strategy' || tab === 'chart'" /></template>
    <UiTabs v-model="tab" :label="t('drills.title')" :options>
      <FreshChart v-if="tab === 'chart'" />
      <DrillDesk v-else :drill="tab" />
    </UiTabs>
  </ScreenFrame>
</template>
