<script setup lang="ts">
import { computed } from 'vue';
import IconAccuracy from '~icons/game-icons/archery-target';
import IconFailed from '~icons/game-icons/broken-tablet';
import IconCollection from '~icons/game-icons/card-random';
import IconLuck from '~icons/game-icons/clover';
import IconOverview from '~icons/game-icons/laurel-crown';
import IconTrophy from '~icons/game-icons/laurels-trophy';
import IconResults from '~icons/game-icons/podium';
import IconScores from '~icons/game-icons/rolling-dices';
import IconCasino from '~icons/game-icons/two-coins';
import CollectionPage from '@renderer/games/battle/campaign/statistics/CollectionPage.vue';
import CasinoPage from '@renderer/games/blackjack/statistics/CasinoPage.vue';
import ScoresPage from '@renderer/games/yahtzee/statistics/ScoresPage.vue';
import { t } from '@renderer/i18n';
import { call, usePlayerReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import NothingYet from '@renderer/ui/figures/NothingYet.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiTabs from '@renderer/ui/UiTabs.vue';
import AccuracyPage from './AccuracyPage.vue';
import LuckPage from './LuckPage.vue';
import OverviewPage from './OverviewPage.vue';
import ResultsPage from './ResultsPage.vue';

const PAGES = [
  { label: 'stats.tabs.overview', icon: IconOverview, Page: OverviewPage },
  { label: 'stats.tabs.results', icon: IconResults, Page: ResultsPage },
  { label: 'battle.statistics.collection.tab', icon: IconCollection, Page: CollectionPage },
  { label: 'casino.statistics.tab', icon: IconCasino, Page: CasinoPage },
  { label: 'yahtzee.statistics.tab', icon: IconScores, Page: ScoresPage },
  { label: 'stats.tabs.accuracy', icon: IconAccuracy, Page: AccuracyPage },
  { label: 'stats.tabs.luck', icon: IconLuck, Page: LuckPage },
];

const tab = useKept('tab', PAGES[0].label);
const options = computed(() => PAGES.map(({ label, icon }) => ({ value: label, icon, label: t(label) })));
const page = computed(() => PAGES.find(({ label }) => label === tab.value)?.Page);

const reply = usePlayerReply(() => call('stats.get'));

const needsGames = computed(() => page.value === OverviewPage || page.value === ResultsPage);
</script>

<template>
  <ScreenFrame :title="t('stats.title')" :subtitle="t('stats.note')">
    <template #actions>
      <UiButton :icon="IconTrophy" to="/achievements">{{ t('stats.trophies.title') }}</UiButton>
    </template>
    <WhenLoaded v-slot="{ value: statistics }" :reply :failure="t('stats.failed')" :icon="IconFailed">
      <UiTabs v-model="tab" :label="t('stats.title')" :options="options">
        <NothingYet
          v-if="needsGames && statistics.all.results.length === 0"
          words="stats.results"
          :icon="IconResults"
          to="/"
        />
        <component :is="page" v-else :statistics />
      </UiTabs>
    </WhenLoaded>
  </ScreenFrame>
</template>

<style scoped>
:deep(.ui-tab-panel > p) {
  font-size: var(--text-sm);
}
</style>
