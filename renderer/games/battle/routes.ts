import type { RouteRecordRaw } from 'vue-router';
import { useAppStore } from '@renderer/state';

export const routes: RouteRecordRaw[] = [
  {
    path: '/ladder',
    component: () => import('./campaign/ladder/LadderScreen.vue'),
    // The first release set this once its tutorial had been seen or skipped.
    beforeEnter: async (_, from) =>
      useAppStore().settings.tutorialDone || (await import('./learn/first-battle/way-in')).leadNewcomerIn(from),
  },
  { path: '/lessons', component: () => import('./learn/lessons/LessonsScreen.vue') },
  { path: '/lessons/:lessonId', component: () => import('./learn/lessons/LessonScreen.vue'), props: true },
  { path: '/start/battle/duo', component: () => import('./campaign/duo/DuoScreen.vue') },
  { path: '/daily', component: () => import('./campaign/daily/DailyScreen.vue') },
  { path: '/deck', component: () => import('./campaign/deck/DeckScreen.vue') },
  { path: '/album', component: () => import('./campaign/album/AlbumScreen.vue') },
];
