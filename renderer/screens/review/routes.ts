import type { LocationQuery, RouteRecordRaw } from 'vue-router';

function countIn(value: LocationQuery[string]): number | undefined {
  return typeof value === 'string' && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

export const routes: RouteRecordRaw[] = [
  {
    path: '/review/:gameId(\\d+)',
    component: () => import('./ReviewScreen.vue'),
    props: ({ params, query }) => ({
      gameId: Number(params.gameId),
      round: query.round === 'last' ? 'last' : countIn(query.round),
      step: countIn(query.step),
    }),
  },
];
