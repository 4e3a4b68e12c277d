import { createRouter, createWebHashHistory } from 'vue-router';
import { GAMES } from '@renderer/games';
import { routes } from '@renderer/screens/routes';
import { forgetAnnouncements } from '@renderer/ui/announce';
import { openQuestion } from '@renderer/ui/confirm';
import { followTrail } from '@renderer/ui/trail';

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...routes, ...GAMES.flatMap((game) => game.routes), { path: '/:unknown(.+)', redirect: '/' }],
  scrollBehavior: (to, from) => to.path !== from.path && { top: 0, left: 0 },
});

followTrail(router);

// The router listens only once its first screen has loaded, and would drop an address that changed before then.
const booting = new AbortController();
let changedTo: string | null = null;
addEventListener('hashchange', ({ newURL }) => (changedTo = new URL(newURL).hash.slice(1)), { signal: booting.signal });

export async function firstScreenReady(): Promise<void> {
  await router.isReady();
  booting.abort();
  if (changedTo !== null) await router.replace(changedTo || '/');
}

router.afterEach((to, from) => {
  if (to.path === from.path) return;
  openQuestion.value?.answer(false);
  forgetAnnouncements();
});
