import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [{ path: '/ladder', component: () => import('./LadderScreen.vue') }];
