import type { RouteRecordRaw } from 'vue-router';
import MenuScreen from './MenuScreen.vue';

// Not lazy: it is the first thing that every launch shows.
export const routes: RouteRecordRaw[] = [{ path: '/', component: MenuScreen, meta: { startsTrail: true } }];
