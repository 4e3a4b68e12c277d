import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [{ path: '/profiles', component: () => import('./ProfilesScreen.vue') }];
