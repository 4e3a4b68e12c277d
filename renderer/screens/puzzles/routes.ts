import type { RouteRecordRaw } from 'vue-router';
import { exhibits } from '@renderer/games/lazy-parts';

export const routes: RouteRecordRaw[] = [
  { path: '/puzzles', component: () => exhibits.loadWith(import('./PuzzlesScreen.vue')) },
  {
    path: '/puzzle/:gameId(\\d+)/:step(\\d+)',
    component: () => import('./PuzzleScreen.vue'),
    props: ({ params, query }) => ({
      gameId: Number(params.gameId),
      step: Number(params.step),
      puzzleId: Number.parseInt(String(query.id)) || undefined,
      reviewRound: typeof query.review === 'string' ? query.review : undefined,
    }),
  },
];
