<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useRouter } from 'vue-router';
import IconStats from '~icons/game-icons/histogram';
import IconPuzzles from '~icons/game-icons/jigsaw-piece';
import IconAchievements from '~icons/game-icons/laurels-trophy';
import IconGames from '~icons/game-icons/scroll-quill';
import { formatName, t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiTabs from '@renderer/ui/UiTabs.vue';
import GamesPage from './GamesPage.vue';
import PuzzlesPage from './PuzzlesPage.vue';

const StatsPage = defineAsyncComponent(() => import('./stats/StatsPage.vue'));
const AchievementsPage = defineAsyncComponent(() => import('./AchievementsPage.vue'));
const TABS = [
  { value: 'games', label: 'menu.games', icon: IconGames, Page: GamesPage },
  { value: 'stats', label: 'stats.title', icon: IconStats, Page: StatsPage },
  { value: 'achievements', label: 'stats.trophies.title', icon: IconAchievements, Page: AchievementsPage },
  { value: 'puzzles', label: 'puzzles.title', icon: IconPuzzles, Page: PuzzlesPage },
];

const { tab } = defineProps<{ tab?: string }>();
const app = useAppStore();
const router = useRouter();
const shown = computed(() => TABS.find(({ value }) => value === tab) ?? TABS[0]);
const options = computed(() => TABS.map(({ value, icon, label }) => ({ value, icon, label: t(label) })));
</script>

<template>
  <ScreenFrame :title="t('history.title')" :subtitle="formatName(app.profile?.name ?? '')">
    <UiTabs
      :model-value="shown.value"
      :label="t('history.title')"
      :options
      @update:model-value="router.replace({ query: { tab: $event } })"
    >
      <component :is="shown.Page" />
    </UiTabs>
  </ScreenFrame>
</template>
