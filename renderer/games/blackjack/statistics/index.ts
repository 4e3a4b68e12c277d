import IconBarnOwl from '~icons/game-icons/barn-owl';
import IconCardAceSpades from '~icons/game-icons/card-ace-spades';
import IconPokerHand from '~icons/game-icons/poker-hand';
import IconTwoCoins from '~icons/game-icons/two-coins';
import { t } from '@renderer/i18n';
import { outcomeSeries } from '@renderer/pieces/figures/series';
import type { GameStatistics } from '@renderer/table/manifest';
import type { Outcome } from '@shared/core/terms';

export const statistics: GameStatistics = {
  emblems: {
    natural: IconCardAceSpades,
    'five-card-trick': IconPokerHand,
    'night-owl': IconBarnOwl,
    'house-breaker': IconTwoCoins,
  },
  roundsWon: (tallies) => (tallies['hands.win'] ?? 0) / (tallies.hands || 1),
  resultsFigure(_, tallies) {
    const hands = (outcome: Outcome): number[] => [tallies[`hands.${outcome}`] ?? 0];
    return {
      title: t('blackjack.statistics.hands'),
      layout: 'stacked',
      heading: t('stats.results.opponent'),
      labels: [t('blackjack.dealer')],
      series: outcomeSeries(hands('win'), hands('tie'), hands('loss')),
    };
  },
};
