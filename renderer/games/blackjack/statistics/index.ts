import IconBarnOwl from '~icons/game-icons/barn-owl';
import IconCardAceSpades from '~icons/game-icons/card-ace-spades';
import IconPokerHand from '~icons/game-icons/poker-hand';
import IconTwoCoins from '~icons/game-icons/two-coins';
import { formatNumber, t } from '@renderer/i18n';
import type { GameStatistics } from '@renderer/play/manifest';
import { outcomeSeries } from '@renderer/ui/figures/figure';
import type { Outcome } from '@shared/core/terms';

export const statistics: GameStatistics = {
  emblems: {
    natural: IconCardAceSpades,
    'five-card-trick': IconPokerHand,
    'night-owl': IconBarnOwl,
    'house-breaker': IconTwoCoins,
  },
  records({ all }) {
    const { hands = 0, 'hands.win': won = 0, naturals = 0 } = all.tallies.blackjack;
    const value = t('stats.overview.outOf', { value: formatNumber(won), max: formatNumber(hands) });
    const dealt = { label: t('blackjack.statistics.naturals'), value: formatNumber(naturals) };
    return [{ label: t('blackjack.statistics.handsWon'), value }, ...(naturals > 0 ? [dealt] : [])];
  },
  resultsFigure(_, tallies) {
    const hands = (outcome: Outcome): number[] => [tallies[`hands.${outcome}`] ?? 0];
    return {
      title: t('blackjack.statistics.hands'),
      layout: 'stacked',
      heading: t('blackjack.statistics.table'),
      labels: [t('blackjack.statistics.bothTables')],
      series: outcomeSeries(hands('win'), hands('tie'), hands('loss')),
    };
  },
};
