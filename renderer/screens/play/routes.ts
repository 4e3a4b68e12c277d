import type { Component } from 'vue';
import type { RouteRecordRaw } from 'vue-router';
import { GAME_KINDS, manifestOf } from '@renderer/games';
import { MODES } from '@shared/core/terms';
import type { GameKind } from '@shared/games';

const loadScreen = (): Promise<Component> => import('./PlayScreen.vue');

export const routes: RouteRecordRaw[] = [
  {
    path: `/play/:kind(${GAME_KINDS.join('|')})/:mode(${MODES.join('|')})/:variant?`,
    component: loadScreen,
    // The board is fetched beside the screen, so that the table never opens empty.
    async beforeEnter({ params }) {
      await Promise.all([loadScreen(), manifestOf(params.kind as GameKind).loadPresenter()]);
    },
    props: ({ params, query }) => ({
      kind: params.kind,
      mode: params.mode,
      variant: params.variant || undefined,
      ended: Number.parseInt(String(query.ended)) || undefined,
    }),
    meta: { startsTrail: true },
    sensitive: true,
  },
];
