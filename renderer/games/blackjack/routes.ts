import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/start/blackjack', component: () => import('./start/BlackjackStart.vue') },
];
