import type { RouteRecordRaw } from 'vue-router';
import { useAppStore } from '@renderer/state/app';

export const routes: RouteRecordRaw[] = [
  {
    path: '/ladder',
    component: () => import('./ladder/LadderScreen.vue'),
    // The first release set this once its tutorial had been seen or skipped.
    beforeEnter: async (_, from) =>
      useAppStore().settings.tutorialDone || (await import('./first/way-in')).leadNewcomerIn(from),
  },
  { path: '/lessons', component: () => import('./lessons/LessonsScreen.vue') },
  { path: '/lessons/:lessonId', component: () => import('./lessons/LessonScreen.vue'), props: true },
  { path: '/start/battle/duo', component: () => import('./duo/DuoScreen.vue') },
  { path: '/daily', component: () => import('./daily/DailyScreen.vue') },
  { path: '/deck', component: () => import('./deck/DeckScreen.vue') },
  { path: '/album', component: () => import('./album/AlbumScreen.vue') },
];
