import { t } from '@renderer/i18n';
import { formatDate, formatDateTime, formatNumber, formatPercent } from '@renderer/i18n/format';
import type { Figure, Series } from '@renderer/pieces/figures/figure';
import type { LuckCheck } from '@renderer/pieces/figures/luck';
import { opponentName } from '@renderer/screens/play/opponent';
import { FULL_DECK } from '@shared/battle/catalog';
import { RIVALS } from '@shared/battle/rivals';
import type { Point, ResultTotals } from '@shared/contract/records';
import type { Tallies } from '@shared/core/rules';
import { LEVELS, type GameKind, type Outcome } from '@shared/core/terms';
import { CATEGORIES } from '@shared/yahtzee/model';
import { movingAverage, type ScoreSpread } from './series';

const TREND_SPAN = 10;
const OPPONENT_ORDER: readonly (string | null)[] = [...RIVALS.map(({ id }) => id), ...LEVELS];

function counts(label: string, values: readonly number[], mark: Series['mark'] = 'bar', colour = '--brass'): Series {
  return { label: t(label), values, mark, colour, format: formatNumber };
}

function outcomeSeries(wins: readonly number[], ties: readonly number[], losses: readonly number[]): Series[] {
  return [
    counts('stats.results.wins', wins),
    counts('stats.results.ties', ties, 'hollow-bar', '--text-muted'),
    counts('stats.results.losses', losses, 'hatched-bar', '--bad'),
  ];
}

function timeline(title: string, points: readonly Point[], series: readonly Series[], max: number): Figure {
  const labels = points.map(({ at }) => formatDateTime(at));
  const ticks = points.map(({ at }) => formatDate(at));
  return { title, layout: 'timeline', heading: t('stats.chart.date'), labels, ticks, series, max };
}

export function opponentsFigure(kind: GameKind, results: readonly ResultTotals[]): Figure {
  const rows = results
    .filter((totals) => totals.kind === kind && totals.opponent !== null)
    .sort((a, b) => OPPONENT_ORDER.indexOf(a.opponent) - OPPONENT_ORDER.indexOf(b.opponent));
  const column = (name: Exclude<keyof ResultTotals, 'kind' | 'opponent'>): number[] =>
    rows.map((totals) => totals[name]);
  return {
    title: t('stats.results.byOpponent', { game: t(`common.games.${kind}`) }),
    layout: 'stacked',
    heading: t('stats.results.opponent'),
    labels: rows.map(({ opponent }) =>
      kind === 'yahtzee' ? t(`common.levels.${opponent}`) : opponentName(kind, opponent ?? ''),
    ),
    series: [
      ...outcomeSeries(column('wins'), column('ties'), column('losses')),
      counts('stats.results.streak', column('streak'), 'column'),
      counts('stats.results.bestStreak', column('bestStreak'), 'column'),
    ],
  };
}

export function handsFigure(tallies: Tallies): Figure {
  const hands = (outcome: Outcome): number[] => [tallies[`hands.${outcome}`] ?? 0];
  return {
    title: t('stats.results.hands'),
    layout: 'stacked',
    heading: t('stats.results.opponent'),
    labels: [t('common.dealer')],
    series: outcomeSeries(hands('win'), hands('tie'), hands('loss')),
  };
}

export function collectionFigure(points: readonly Point[]): Figure {
  const cards = counts(
    'stats.collection.cards',
    points.map(({ value }) => value),
    'steps',
    '--accent',
  );
  const nextTen = 10 * Math.floor(Math.max(...cards.values) / 10) + 10;
  return timeline(t('stats.collection.title'), points, [cards], Math.min(nextTen, FULL_DECK.length));
}

export function scoresFigure({ bands }: ScoreSpread): Figure {
  return {
    title: t('stats.scores.title'),
    layout: 'upright',
    heading: t('stats.scores.points'),
    labels: bands.map(({ from, to }) => `${from}–${to}`),
    series: [
      counts(
        'stats.scores.games',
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
    title: t('stats.scores.categories'),
    layout: 'stacked',
    heading: t('yahtzee.sheet.category'),
    labels: [...CATEGORIES, 'lost'].map((category) => t(`yahtzee.categories.${category}`)),
    series: [counts('stats.scores.turns', turns)],
  };
}

export function accuracyFigure(kind: GameKind, points: readonly Point[]): Figure {
  const values = points.map(({ value }) => value);
  const trend = { label: t('stats.accuracy.trend', { n: TREND_SPAN }), values: movingAverage(values, TREND_SPAN) };
  const series: Series[] = [
    { label: t('stats.accuracy.game'), values, mark: 'dots', colour: '--info', format: formatPercent },
    { ...trend, mark: 'line', colour: '--accent', format: formatPercent },
  ];
  return timeline(t('stats.accuracy.title', { game: t(`common.games.${kind}`) }), points, series, 1);
}

export function luckFigure(title: string, heading: string, labels: readonly string[], check: LuckCheck): Figure {
  const expected = counts('stats.luck.expected', check.expected, 'diamonds', '--text');
  return {
    title,
    layout: 'upright',
    heading,
    labels,
    series: [counts('stats.luck.seen', check.seen), { ...expected, format: (value) => formatNumber(value, 1) }],
  };
}
