import { defineAsyncComponent } from 'vue';
import IconAce from '~icons/game-icons/card-ace-spades';
import IconHand from '~icons/game-icons/poker-hand';
import { t } from '@renderer/i18n';
import type { Manifest } from '@renderer/play/manifest';
import { routes } from './routes';

export const blackjack: Manifest<'blackjack'> = {
  kind: 'blackjack',
  icon: IconHand,
  routes,
  startPath: '/start/blackjack',
  startPathOf: (variant) => (variant === 'casino' ? '/casino' : null),
  StillLife: defineAsyncComponent(() => import('./exhibits/StillLife.vue')),
  Guide: defineAsyncComponent(() => import('./help/HowToPlay.vue')),
  loadPresenter: () => import('./presenter'),
  loadExhibits: () => import('./exhibits'),
  loadStatistics: () => import('./statistics'),

  opponentName: (opponent) => t(opponent === 'casino' ? 'casino.name' : 'blackjack.dealer'),
  rematch: ({ kind, mode, view }) => ({
    kind,
    mode: mode === 'practice' ? mode : 'regular',
    ...('decks' in view && { variant: view.variant, decks: view.decks }),
  }),

  hidesCards: true,
  inRounds: true,
  guideIcon: IconAce,
  Sequel: defineAsyncComponent(() => import('./sequel/BlackjackSequel.vue')),
};
