import type { Component } from 'vue';
import type { LocationQuery, RouteRecordRaw } from 'vue-router';
import { GAME_KINDS, manifestOf } from '@renderer/games';
import { MODES } from '@shared/core/terms';
import type { GameKind } from '@shared/games';
import MenuScreen from './menu/MenuScreen.vue';

const loadPlayScreen = (): Promise<Component> => import('./play/PlayScreen.vue');

function countIn(value: LocationQuery[string]): number | undefined {
  return typeof value === 'string' && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

export const routes: RouteRecordRaw[] = [
  // Not lazy: it is the first thing that every launch shows.
  { path: '/', component: MenuScreen, meta: { startsTrail: true } },
  {
    path: `/play/:kind(${GAME_KINDS.join('|')})/:mode(${MODES.join('|')})/:variant?`,
    component: loadPlayScreen,
    // The board is fetched beside the screen, so that the table never opens empty.
    async beforeEnter({ params }) {
      await Promise.all([loadPlayScreen(), manifestOf(params.kind as GameKind).loadPresenter()]);
    },
    props: ({ params, query }) => ({
      kind: params.kind,
      mode: params.mode,
      variant: params.variant || undefined,
      ended: countIn(query.ended) || undefined,
    }),
    meta: { startsTrail: true },
    sensitive: true,
  },
  {
    path: '/review/:gameId(\\d+)',
    component: () => import('./review/ReviewScreen.vue'),
    props: ({ params, query }) => ({
      gameId: Number(params.gameId),
      round: query.round === 'last' ? 'last' : countIn(query.round),
      step: countIn(query.step),
    }),
  },
  {
    path: '/replay/:gameId(\\d+)',
    component: () => import('./replay/ReplayScreen.vue'),
    props: ({ params, query }) => ({ gameId: Number(params.gameId), round: Number.parseInt(String(query.round)) }),
  },
  {
    path: '/puzzle/:gameId(\\d+)/:step(\\d+)',
    component: () => import('./puzzles/PuzzleScreen.vue'),
    props: ({ params, query }) => ({
      gameId: Number(params.gameId),
      step: Number(params.step),
      puzzleId: countIn(query.id),
      only: GAME_KINDS.find((kind) => kind === query.only),
      reviewRound: typeof query.review === 'string' ? query.review : undefined,
    }),
  },
  {
    path: '/history',
    component: () => import('./history/HistoryScreen.vue'),
    props: ({ query }) => ({ tab: query.tab?.toString() }),
  },
  {
    path: `/help/:kind(${GAME_KINDS.join('|')})?`,
    component: () => import('./help/HelpScreen.vue'),
    props: true,
    sensitive: true,
  },
  { path: '/settings', component: () => import('./settings/SettingsScreen.vue') },
  { path: '/profiles', component: () => import('./profiles/ProfilesScreen.vue') },
  { path: '/data', component: () => import('./data/DataScreen.vue') },
  { path: '/about', component: () => import('./about/AboutScreen.vue') },
];
