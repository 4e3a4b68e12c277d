import { watch } from 'vue';
import { t } from '@renderer/i18n';
import type { GameSession } from '@renderer/play/game-session';
import { guide } from '@renderer/ui/announce';
import { describeCurtain } from './curtain-words';

/** Whenever the table comes to rest, tells a screen reader what can be done. */
export function useGuidance({ game, busy, presenter }: GameSession): void {
  let isFirst = true;

  function tell(): void {
    if (busy.value || game.value.waitsForOpponent) return;
    const { view, outcome, curtain, duo } = game.value;
    if (curtain) return guide(describeCurtain(game.value, presenter));
    const over = t(duo ? 'play.guide.duoOver' : 'play.guide.over');
    const lines = [presenter.describeTurn(view), outcome ? over : isFirst && t('play.guide.keys')];
    isFirst = false;
    guide(lines.filter(Boolean).join(' '));
  }

  watch(busy, tell, { immediate: true, flush: 'post' });
}
