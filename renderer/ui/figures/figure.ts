export interface Series {
  readonly label: string;
  readonly values: readonly number[];
  /** Marks differ in shape as well as in colour. A `column` is in the table only. */
  readonly mark: 'bar' | 'hatched-bar' | 'hollow-bar' | 'dots' | 'diamonds' | 'line' | 'steps' | 'column';
  /** A design token, such as `--good`. */
  readonly colour: string;
  readonly format: (value: number) => string;
}

/** One set of figures, which is drawn as a chart or listed as a table. */
export interface Figure {
  readonly title: string;
  /** `stacked` lays its bars on their side. */
  readonly layout: 'upright' | 'stacked' | 'timeline';
  /** What the labels are. */
  readonly heading: string;
  readonly labels: readonly string[];
  /** Shorter labels for the axis. */
  readonly ticks?: readonly string[];
  readonly series: readonly Series[];
  readonly min?: number;
  readonly max?: number;
}

export const drawnSeries = ({ series }: Figure): Series[] => series.filter(({ mark }) => mark !== 'column');

/** With fewer games than this a chart of them shows only noise, and a number says more. */
export const FEWEST_FOR_A_CHART = 5;

import { formatDate, formatDateTime, formatNumber, t } from '@renderer/i18n';
import type { Point, ResultTotals } from '@shared/contract/records';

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

interface Opponents {
  readonly gameName: string;
  readonly order: readonly string[];
  label(opponent: string): string;
}

/** A bar for each opponent, from one game's totals. */
export function opponentsFigure(results: readonly ResultTotals[], { gameName, order, label }: Opponents): Figure {
  const rows = results
    .flatMap(({ opponent, ...totals }) => (opponent === null ? [] : [{ ...totals, opponent }]))
    .sort((a, b) => order.indexOf(a.opponent) - order.indexOf(b.opponent));
  const column = (name: 'wins' | 'ties' | 'losses' | 'streak' | 'bestStreak'): number[] =>
    rows.map((totals) => totals[name]);
  return {
    title: t('stats.results.byOpponent', { game: gameName }),
    layout: 'stacked',
    heading: t('stats.results.opponent'),
    labels: rows.map(({ opponent }) => label(opponent)),
    series: [
      ...outcomeSeries(column('wins'), column('ties'), column('losses')),
      counts('stats.results.streak', column('streak'), 'column'),
      counts('stats.results.bestStreak', column('bestStreak'), 'column'),
    ],
  };
}
