import { t } from '@renderer/i18n';
import type { ResultTotals } from '@shared/contract/records';
import type { Figure } from './figure';
import { counts, outcomeSeries } from './series';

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
