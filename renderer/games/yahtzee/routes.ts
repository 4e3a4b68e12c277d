import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/start/yahtzee', component: () => import('./start/StartScreen.vue') },
  { path: '/start/yahtzee/duo', component: () => import('./start/DuoScreen.vue') },
];
