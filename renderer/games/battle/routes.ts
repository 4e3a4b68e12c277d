import type { RouteRecordRaw } from 'vue-router';
import { useAppStore } from '@renderer/state/app';
import { lessonPath, LESSONS_PATH } from './lessons/paths';

export const routes: RouteRecordRaw[] = [
  {
    path: '/ladder',
    component: () => import('./ladder/LadderScreen.vue'),
    // The first release set this once its tutorial had been seen or skipped.
    beforeEnter: async (_, from) =>
      useAppStore().settings.tutorialDone || (await import('./first/way-in')).leadNewcomerIn(from),
  },
  { path: LESSONS_PATH, component: () => import('./lessons/LessonsScreen.vue') },
  { path: lessonPath(':lessonId'), component: () => import('./lessons/LessonScreen.vue'), props: true },
  { path: '/deck', component: () => import('./deck/DeckScreen.vue') },
  { path: '/album', component: () => import('./album/AlbumScreen.vue') },
];
