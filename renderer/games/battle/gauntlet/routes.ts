import type { RouteRecordRaw } from 'vue-router';

export const routes: RouteRecordRaw[] = [{ path: '/gauntlet', component: () => import('./lobby/LobbyScreen.vue') }];
