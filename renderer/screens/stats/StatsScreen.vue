<script setup lang="ts">
import { computed, ref } from 'vue';
import IconAccuracy from '~icons/game-icons/archery-target';
import IconCollection from '~icons/game-icons/card-random';
import IconLuck from '~icons/game-icons/clover';
import IconTrophy from '~icons/game-icons/laurels-trophy';
import IconResults from '~icons/game-icons/podium';
import IconScores from '~icons/game-icons/rolling-dices';
import CollectionPage from '@renderer/games/battle/statistics/CollectionPage.vue';
import ScoresPage from '@renderer/games/yahtzee/statistics/ScoresPage.vue';
import { t } from '@renderer/i18n';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiTabs from '@renderer/ui/UiTabs.vue';
import AccuracyPage from './AccuracyPage.vue';
import LuckPage from './LuckPage.vue';
import ResultsPage from './ResultsPage.vue';
import StatisticsLoader from './StatisticsLoader.vue';

const PAGES = [
  { value: 'results', icon: IconResults, page: ResultsPage },
  { value: 'collection', icon: IconCollection, page: CollectionPage },
  { value: 'scores', icon: IconScores, page: ScoresPage },
  { value: 'accuracy', icon: IconAccuracy, page: AccuracyPage },
  { value: 'luck', icon: IconLuck, page: LuckPage },
];

const tab = ref('results');
const options = computed(() => PAGES.map(({ value, icon }) => ({ value, icon, label: t(`stats.tabs.${value}`) })));
const page = computed(() => PAGES.find(({ value }) => value === tab.value)?.page);
</script>

<template>
  <ScreenFrame :title="t('stats.title')" :subtitle="t('stats.note')">
    <template #actions>
      <UiButton :icon="IconTrophy" to="/achievements">{{ t('stats.trophies.title') }}</UiButton>
    </template>
    <StatisticsLoader v-slot="{ statistics }">
      <UiTabs v-model="tab" :label="t('stats.title')" :options="options">
        <component :is="page" :statistics="statistics" />
      </UiTabs>
    </StatisticsLoader>
  </ScreenFrame>
</template>

<style scoped>
:deep(.ui-tab-panel > p) {
  font-size: var(--text-sm);
}
</style>
