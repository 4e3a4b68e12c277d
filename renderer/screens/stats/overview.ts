import { GAME_KINDS } from '@renderer/games';
import { STATISTICS } from '@renderer/games/statistics';
import { t, tFor } from '@renderer/i18n';
import { formatNumber, formatPercent } from '@renderer/i18n/format';
import type { Fact, Goal } from '@renderer/play/manifest';
import type { Statistics } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import { meanOf } from './accuracy';

type Reachable = Statistics['achievementList'][number] & { readonly goal?: Goal };

/** Empty for a game that has not been played. */
export function recordsOf(kind: GameKind, statistics: Statistics): Fact[] {
  const totals = statistics.variants.classic.results.find((each) => each.kind === kind && each.opponent === null);
  if (!totals) return [];
  const graded = statistics.accuracy[kind].map(({ value }) => value);
  const { wins, losses, ties } = totals;
  const won = t('stats.overview.outOf', { value: formatNumber(wins), max: formatNumber(wins + losses + ties) });
  return [
    { label: tFor(kind, 'stats.overview.won'), value: won },
    ...STATISTICS[kind].records(statistics),
    ...(totals.bestStreak > 1 ? [{ label: t('stats.overview.streak'), value: formatNumber(totals.bestStreak) }] : []),
    ...(graded.length > 0 ? [{ label: t('stats.tabs.accuracy'), value: formatPercent(meanOf(graded)) }] : []),
  ];
}

/** Achievements still to be earned, the nearest first. Those that cannot be counted towards keep their order. */
export function withinReach(statistics: Statistics): Reachable[] {
  const goals = new Map(GAME_KINDS.flatMap((kind) => Object.entries(STATISTICS[kind].goals?.(statistics) ?? {})));
  const nearness = ({ goal }: Reachable): number => (goal ? goal.value / goal.max : 0);
  return statistics.achievementList
    .filter(({ id }) => !(id in statistics.achievements))
    .map((achievement): Reachable => {
      const goal = goals.get(achievement.id);
      // A count can be full without the achievement, after games with hints.
      return goal && goal.value < goal.max ? { ...achievement, goal } : achievement;
    })
    .sort((a, b) => nearness(b) - nearness(a));
}

export function hasNoGames({ variants }: Statistics): boolean {
  return Object.values(variants).every(({ results }) => results.length === 0);
}
