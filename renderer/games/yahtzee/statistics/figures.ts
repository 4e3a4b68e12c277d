import { t } from '@renderer/i18n';
import { counts, type Figure } from '@renderer/ui/figures/figure';
import type { Tallies } from '@shared/core/rules';
import { CATEGORIES } from '@shared/yahtzee/model';
import type { ScoreSpread } from './scores';

export function scoresFigure({ bands }: ScoreSpread): Figure {
  return {
    title: t('yahtzee.statistics.title'),
    layout: 'upright',
    heading: t('yahtzee.statistics.points'),
    labels: bands.map(({ from, to }) => `${from}–${to}`),
    series: [
      counts(
        'yahtzee.statistics.games',
        bands.map(({ games }) => games),
      ),
    ],
  };
}

export function categoriesFigure(tallies: Tallies): Figure {
  const turns = [...CATEGORIES.map((category) => `category.${category}`), 'lostTurns'].map(
    (name) => tallies[name] ?? 0,
  );
  return {
    title: t('yahtzee.statistics.categories'),
    layout: 'stacked',
    heading: t('yahtzee.sheet.category'),
    labels: [...CATEGORIES, 'lost'].map((category) => t(`yahtzee.categories.${category}`)),
    series: [counts('yahtzee.statistics.turns', turns)],
  };
}
