import { defineAsyncComponent } from 'vue';
import IconSwords from '~icons/game-icons/crossed-swords';
import { hasMessage, t } from '@renderer/i18n';
import type { Manifest } from '@renderer/play/manifest';
import { routes } from './routes';

export const battle: Manifest<'battle'> = {
  kind: 'battle',
  icon: IconSwords,
  routes,
  startPath: '/ladder',
  Guide: defineAsyncComponent(() => import('./learn/guide/HowToPlay.vue')),
  loadPresenter: () => import('./board/presenter'),

  opponentName(rivalId) {
    const key = `cards.rivals.${rivalId}.name`;
    return hasMessage(key) ? t(key) : null;
  },
  rematch({ kind, mode, view, duo }) {
    if (duo) {
      const { deck, theirDeck, tableRules: rules } = view.setup;
      // The view is from the seat that moved last.
      const decks = view.duo?.seat === 'them' ? { me: theirDeck, them: deck } : { me: deck, them: theirDeck };
      return { kind, mode: 'duo', names: duo.names, decks, rules };
    }
    const { rivalId, level, tableRules: rules } = view.setup;
    const hasRules = rules.length > 0;
    if (mode === 'practice') return { kind, mode, rivalId, level, rules: [...rules] };
    return { kind, mode: 'regular', rivalId, houseRules: hasRules };
  },

  hidesCards: true,
  AfterGame: defineAsyncComponent(() => import('./campaign/result/AfterBattle.vue')),
  Tutorial: defineAsyncComponent(() => import('./learn/guide/RuleTutorial.vue')),
  warmUp: async () => (await import('./campaign/duo/decks')).lendAhead(),
  duoPath: '/start/battle/duo',
};
