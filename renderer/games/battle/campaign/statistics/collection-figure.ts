import { t } from '@renderer/i18n';
import { counts, timeline, type Figure } from '@renderer/ui/figures/figure';
import { FULL_DECK } from '@shared/battle/content/catalog';
import type { Point } from '@shared/contract/records';

export function collectionFigure(points: readonly Point[]): Figure {
  const cards = counts(
    'battle.statistics.collection.cards',
    points.map(({ value }) => value),
    'steps',
    '--accent',
  );
  const nextTen = 10 * Math.floor(Math.max(...cards.values) / 10) + 10;
  return timeline(t('battle.statistics.collection.title'), points, [cards], Math.min(nextTen, FULL_DECK.length));
}
