import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [
  { path: '/ladder', component: () => import('./ladder/LadderScreen.vue') },
  { path: '/deck', component: () => import('./deck/DeckScreen.vue') },
  { path: '/album', component: () => import('./album/AlbumScreen.vue') },
];
