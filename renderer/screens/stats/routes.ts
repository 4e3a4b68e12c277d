import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/stats', component: () => import('./StatsScreen.vue') },
  { path: '/achievements', component: () => import('./AchievementsScreen.vue') },
];
