import { defineAsyncComponent } from 'vue';
import IconHand from '~icons/game-icons/poker-hand';
import { t } from '@renderer/i18n';
import type { Manifest } from '@renderer/play/manifest';
import { call, useAppStore } from '@renderer/state';
import { routes } from './routes';

export const blackjack: Manifest<'blackjack'> = {
  kind: 'blackjack',
  icon: IconHand,
  routes,
  startPath: '/start/blackjack',
  Guide: defineAsyncComponent(() => import('./help/HowToPlay.vue')),
  loadPresenter: () => import('./presenter'),

  opponentName: (opponent) => t(opponent === 'casino' ? 'casino.name' : 'blackjack.dealer'),
  rematch: ({ kind, mode, view }) => ({
    kind,
    mode: mode === 'practice' ? mode : 'regular',
    ...('decks' in view && { variant: view.variant, decks: view.decks }),
  }),

  warmUp: () => call('casino.freshShoe', { decks: useAppStore().settings.shoe }),
  hidesCards: true,
  inRounds: true,
  AfterGame: defineAsyncComponent(() => import('./result/AfterBlackjack.vue')),
};
