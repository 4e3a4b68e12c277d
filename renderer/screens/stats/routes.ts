import type { RouteRecordRaw } from 'vue-router';
import { exhibits, gameStatistics } from '@renderer/games/lazy-parts';

export const routes: RouteRecordRaw[] = [
  { path: '/stats', component: () => exhibits.loadWith(gameStatistics.loadWith(import('./StatsScreen.vue'))) },
  { path: '/achievements', component: () => gameStatistics.loadWith(import('./AchievementsScreen.vue')) },
];
