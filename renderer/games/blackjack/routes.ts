import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/start/blackjack', component: () => import('./start/BlackjackStart.vue') },
  { path: '/casino', component: () => import('./start/CasinoStart.vue') },
  { path: '/trainer', component: () => import('./trainer/TrainerScreen.vue') },
];
