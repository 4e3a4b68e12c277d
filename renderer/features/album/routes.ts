import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [{ path: '/album', component: () => import('./AlbumScreen.vue') }];
