<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useRouter } from 'vue-router';
import IconStats from '~icons/game-icons/histogram';
import IconPuzzles from '~icons/game-icons/jigsaw-piece';
import IconAchievements from '~icons/game-icons/laurels-trophy';
import IconGames from '~icons/game-icons/scroll-quill';
import { t } from '@renderer/i18n';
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
const router = useRouter();
const shown = computed(() => TABS.find(({ value }) => value === tab) ?? TABS[0]);
const options = computed(() => TABS.map(({ value, icon, label }) => ({ value, icon, label: t(label) })));
</script>

<template>
  <ScreenFrame :title="t('history.title')">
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

<style scoped>
/* The tabs stand on the header's line, which leaves a whole page of games its room. */
:deep(.ui-tab-list) {
  align-self: end;
  margin-top: calc(-2.6rem - var(--space-4));
  border: 0;
}
</style>
