import { formatPercent, t } from '@renderer/i18n';
import type { Chances } from '@shared/battle/lessons/solver';
import { OUTCOMES } from '@shared/core/terms';

export function describeChances(chances: Chances): string {
  const possible = OUTCOMES.filter((outcome) => chances[outcome] > 0);
  if (possible.length === 1) return t(`lessons.sure.${possible[0]}`);
  const odds = { win: formatPercent(chances.win), tie: formatPercent(chances.tie) };
  return t(chances.tie > 0 ? 'lessons.oddsWithTie' : 'lessons.odds', odds);
}
