import { t } from '@renderer/i18n';
import { evenCheck, judge, sum, type LuckCheck, type LuckPanel } from '@renderer/ui/figures/luck';
import { DICE_CHANCE } from '@shared/battle/rules/clash';
import type { Tallies } from '@shared/core/rules';
import { SIDES } from '@shared/core/terms';

/** By side. */
export function coinLuck(tallies: Tallies): LuckCheck {
  const seen = SIDES.map((side) => tallies[`coin.${side}`] ?? 0);
  return evenCheck(seen, 1);
}

/** The attacks that each side won on equal values. */
export function equalValuesLuck(tallies: Tallies): LuckCheck {
  const attacks = SIDES.map((side) => tallies[`equal.${side}.attacks`] ?? 0);
  const seen = SIDES.map((side) => tallies[`equal.${side}.won`] ?? 0);
  const expected = attacks.map((count) => count * DICE_CHANCE);
  const withLosses = (wins: readonly number[]): number[] => [...wins, ...wins.map((won, at) => attacks[at] - won)];
  return { trials: sum(attacks), seen, expected, verdict: judge(withLosses(seen), withLosses(expected), 2) };
}

export function luckPanels(tallies: Tallies): LuckPanel[] {
  const bySide = {
    heading: t('battle.statistics.luck.side'),
    labels: SIDES.map((side) => t(`battle.statistics.luck.sides.${side}`)),
  };
  return [
    {
      ...bySide,
      title: t('battle.statistics.luck.coin'),
      unit: 'battle.statistics.luck.flips',
      check: coinLuck(tallies),
    },
    {
      ...bySide,
      title: t('battle.statistics.luck.equal'),
      unit: 'battle.statistics.luck.attacks',
      check: equalValuesLuck(tallies),
    },
  ];
}
