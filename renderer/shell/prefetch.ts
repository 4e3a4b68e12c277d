import { promiseTimeout } from '@vueuse/core';
import { GAMES } from '@renderer/games';
import { router } from './router';

/** The menu has drawn its pictures by then. */
const SETTLED_MS = 1000;

/** While the player looks at the menu, fetches the boards, the other screens and the charts, and warms up the games. */
export async function prefetchScreens(): Promise<void> {
  const screens = router.getRoutes().map(({ components }) => components?.default);
  const charts = (): Promise<unknown> => import('@renderer/ui/figures/FigureChart.vue');
  const boards = GAMES.map((game) => game.loadPresenter);
  const warmUps = GAMES.map((game) => game.warmUp);
  const loaders = [...boards, ...screens, charts, ...warmUps].filter((each) => typeof each === 'function');
  await promiseTimeout(SETTLED_MS);
  for (const load of loaders as (() => Promise<unknown>)[]) {
    await new Promise((resolve) => requestIdleCallback(resolve));
    if (router.currentRoute.value.path !== '/') return;
    await load();
  }
}
