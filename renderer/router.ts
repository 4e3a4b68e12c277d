import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router';
import { forgetAnnouncements } from './ui/announce';
import { openQuestion } from './ui/confirm';

const features = import.meta.glob<RouteRecordRaw[]>('./features/*/routes.ts', { eager: true, import: 'routes' });

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [...Object.values(features).flat(), { path: '/:unknown(.+)', redirect: '/' }],
  scrollBehavior: (to, from) => to.path !== from.path && { top: 0, left: 0 },
});

router.afterEach((to, from) => {
  if (to.path === from.path) return;
  openQuestion.value?.answer(false);
  forgetAnnouncements();
});
