import IconChecklist from '~icons/game-icons/checklist';
import IconDiceFire from '~icons/game-icons/dice-fire';
import IconDiceSixFacesFive from '~icons/game-icons/dice-six-faces-five';
import IconEgyptianSphinx from '~icons/game-icons/egyptian-sphinx';
import { formatNumber, t } from '@renderer/i18n';
import type { GameStatistics } from '@renderer/play/manifest';
import { opponentsFigure } from '@renderer/ui/figures/figure';
import { LEVELS } from '@shared/core/terms';
import { HIGH_ROLLER_TOTAL } from '@shared/yahtzee/model';
import { scoreSpread } from './scores';

export const statistics: GameStatistics = {
  emblems: {
    'five-alike': IconDiceSixFacesFive,
    'full-card': IconChecklist,
    'high-roller': IconDiceFire,
    'dice-master': IconEgyptianSphinx,
  },
  records({ all }) {
    const spread = scoreSpread(all.tallies.yahtzee);
    return spread ? [{ label: t('yahtzee.statistics.best'), value: formatNumber(spread.best) }] : [];
  },
  goals: ({ all }) => ({
    'high-roller': { value: scoreSpread(all.tallies.yahtzee)?.best ?? 0, max: HIGH_ROLLER_TOTAL },
  }),
  resultsFigure: (results) =>
    opponentsFigure(results, {
      gameName: t('yahtzee.name'),
      order: LEVELS,
      label: (level) => t(`common.levels.${level}`),
    }),
};
