import type { RouteRecordRaw } from 'vue-router';
import { GAME_KINDS, MODES } from '@shared/core/terms';

export const routes: RouteRecordRaw[] = [
  {
    path: `/play/:kind(${GAME_KINDS.join('|')})/:mode(${MODES.join('|')})`,
    component: () => import('./PlayScreen.vue'),
    props: true,
    sensitive: true,
  },
];
