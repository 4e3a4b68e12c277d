import type { RouteRecordRaw } from 'vue-router';
import { gameStatistics } from '@renderer/games/lazy-parts';

export const routes: RouteRecordRaw[] = [
  { path: '/stats', component: () => gameStatistics.loadWith(import('./StatsScreen.vue')) },
  { path: '/achievements', component: () => gameStatistics.loadWith(import('./AchievementsScreen.vue')) },
];
