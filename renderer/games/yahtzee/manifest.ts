import { defineAsyncComponent } from 'vue';
import IconDice from '~icons/game-icons/rolling-dices';
import { hasMessage, t } from '@renderer/i18n';
import type { Manifest } from '@renderer/play/manifest';
import { changingSeats } from '@shared/core/duo';
import { routes } from './routes';

export const yahtzee: Manifest<'yahtzee'> = {
  kind: 'yahtzee',
  icon: IconDice,
  routes,
  startPath: '/start/yahtzee',
  Guide: defineAsyncComponent(() => import('./help/HowToPlay.vue')),
  loadPresenter: () => import('./board/presenter'),

  opponentName(level) {
    const key = `common.levels.${level}`;
    return hasMessage(key) ? t('play.computerAt', { level: t(key) }) : null;
  },
  rematch({ kind, mode, view, duo }) {
    // Whoever rolls last knows what to beat, so two players take turns to begin.
    if (duo) return { kind, mode: 'duo', names: changingSeats(duo).names };
    return { kind, mode: mode === 'practice' ? mode : 'regular', level: view.level };
  },

  duoPath: '/start/yahtzee/duo',
  AfterGame: defineAsyncComponent(() => import('./result/AfterYahtzee.vue')),
};
