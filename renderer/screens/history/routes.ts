import type { RouteRecordRaw } from 'vue-router';
import { exhibits } from '@renderer/games/lazy-parts';

export const routes: RouteRecordRaw[] = [
  { path: '/history', component: () => exhibits.loadWith(import('./HistoryScreen.vue')) },
];
