import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [{ path: '/history', component: () => import('./HistoryScreen.vue') }];
