import { defineAsyncComponent } from 'vue';
import IconGauntlet from '~icons/game-icons/gauntlet';
import { t } from '@renderer/i18n';
import type { Manifest } from '@renderer/play/manifest';
import { KIT_IDS } from '@shared/battle/gauntlet/limits';
import { routes } from './routes';

export const gauntlet: Manifest<'gauntlet'> = {
  kind: 'gauntlet',
  icon: IconGauntlet,
  routes,
  startPath: '/gauntlet',
  Guide: defineAsyncComponent(() => import('./guide/HowToPlay.vue')),
  loadPresenter: () => import('./board/presenter'),

  opponentName(opponent) {
    const rank = /^rank-(\d)$/.exec(opponent)?.[1];
    return rank ? t('gauntlet.rank', { rank }) : null;
  },
  rematch: ({ kind, mode, view: { rank, kit } }) => ({
    kind,
    rank,
    kit: kit ?? KIT_IDS[0],
    mode: mode === 'practice' ? mode : 'regular',
  }),

  hidesCards: true,
  inRounds: true,
  Tutorial: defineAsyncComponent(() => import('./guide/RunTutorial.vue')),
  AfterGame: defineAsyncComponent(() => import('./lobby/AfterRun.vue')),
};
