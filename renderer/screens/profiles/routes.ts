import type { RouteRecordRaw } from 'vue-router';
import { exhibits } from '@renderer/games/lazy-parts';

export const routes: RouteRecordRaw[] = [
  { path: '/profiles', component: () => exhibits.loadWith(import('./ProfilesScreen.vue')) },
];
