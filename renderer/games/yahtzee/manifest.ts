import { defineAsyncComponent } from 'vue';
import IconDice from '~icons/game-icons/rolling-dices';
import { hasMessage, t } from '@renderer/i18n';
import type { Manifest } from '@renderer/table/manifest';
import { routes } from './routes';

export const yahtzee: Manifest<'yahtzee'> = {
  kind: 'yahtzee',
  icon: IconDice,
  routes,
  startPath: '/start/yahtzee',
  StillLife: defineAsyncComponent(() => import('./exhibits/StillLife.vue')),
  Guide: defineAsyncComponent(() => import('./help/HowToPlay.vue')),
  loadPresenter: () => import('./board/presenter'),
  loadExhibits: () => import('./exhibits'),
  loadStatistics: () => import('./statistics'),

  opponentName(level) {
    const key = `common.levels.${level}`;
    return hasMessage(key) ? t('play.computerAt', { level: t(key) }) : null;
  },
  rematch: ({ kind, mode, view }) => ({ kind, mode: mode === 'practice' ? mode : 'regular', level: view.level }),

  Sequel: defineAsyncComponent(() => import('./sequel/YahtzeeSequel.vue')),
  credit: 'yahtzee.trademark',
};
