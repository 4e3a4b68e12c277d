import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  {
    path: '/replay/:gameId(\\d+)',
    component: () => import('./ReplayScreen.vue'),
    props: ({ params, query }) => ({ gameId: Number(params.gameId), round: Number.parseInt(String(query.round)) }),
  },
];
