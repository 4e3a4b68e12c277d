import type { RouteRecordRaw } from 'vue-router';
import { exhibits } from '@renderer/games/lazy-parts';

export const routes: RouteRecordRaw[] = [
  { path: '/settings', component: () => exhibits.loadWith(import('./SettingsScreen.vue')) },
];
