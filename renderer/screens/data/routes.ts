import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [{ path: '/data', component: () => import('./DataScreen.vue') }];
