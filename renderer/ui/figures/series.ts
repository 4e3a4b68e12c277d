import { t } from '@renderer/i18n';
import { formatDate, formatDateTime, formatNumber } from '@renderer/i18n/format';
import type { Point } from '@shared/contract/records';
import type { Figure, Series } from './figure';

export function counts(
  label: string,
  values: readonly number[],
  mark: Series['mark'] = 'bar',
  colour = '--brass',
): Series {
  return { label: t(label), values, mark, colour, format: formatNumber };
}

export function outcomeSeries(wins: readonly number[], ties: readonly number[], losses: readonly number[]): Series[] {
  return [
    counts('stats.results.wins', wins),
    counts('stats.results.ties', ties, 'hollow-bar', '--text-muted'),
    counts('stats.results.losses', losses, 'hatched-bar', '--bad'),
  ];
}

export function timeline(title: string, points: readonly Point[], series: readonly Series[], max: number): Figure {
  const labels = points.map(({ at }) => formatDateTime(at));
  const ticks = points.map(({ at }) => formatDate(at));
  return { title, layout: 'timeline', heading: t('stats.chart.date'), labels, ticks, series, max };
}
