import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [{ path: '/deck', component: () => import('./DeckScreen.vue') }];
