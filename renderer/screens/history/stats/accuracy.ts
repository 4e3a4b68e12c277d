import { formatPercent, t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { timeline, type Figure, type Series } from '@renderer/ui/figures/figure';
import type { Point } from '@shared/contract/records';
import type { GameKind } from '@shared/games';

const TREND_SPAN = 10;

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean of each value and those just before it, up to `span` in all. */
export function movingAverage(values: readonly number[], span: number): number[] {
  return values.map((_, at) => meanOf(values.slice(Math.max(0, at + 1 - span), at + 1)));
}

export function accuracyFigure(kind: GameKind, points: readonly Point[]): Figure {
  const values = points.map(({ value }) => value);
  const trend = { label: t('stats.accuracy.trend', { n: TREND_SPAN }), values: movingAverage(values, TREND_SPAN) };
  const series: Series[] = [
    { label: t('stats.accuracy.game'), values, mark: 'dots', colour: '--info', format: formatPercent },
    { ...trend, mark: 'line', colour: '--accent', format: formatPercent },
  ];
  return timeline(t('stats.accuracy.title', { game: gameName(kind) }), points, series, 1);
}
