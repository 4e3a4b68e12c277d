import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/start/blackjack', component: () => import('./classic/ClassicStart.vue') },
  { path: '/casino', component: () => import('./casino/CasinoStart.vue') },
  { path: '/trainer', component: () => import('./trainer/TrainerScreen.vue') },
];
