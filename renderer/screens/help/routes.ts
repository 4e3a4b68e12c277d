import type { RouteRecordRaw } from 'vue-router';
import { GAME_KINDS } from '@renderer/games';

export const routes: RouteRecordRaw[] = [
  {
    path: `/help/:kind(${GAME_KINDS.join('|')})?`,
    component: () => import('./HelpScreen.vue'),
    props: true,
    sensitive: true,
  },
];
