import { USED_SETS, type UsedSet } from './endings';
import { turnValue, type Goal } from './turn';

export const turnPointsGoal: Goal = ({ points }) => points;

/** For the most points in this turn and the side's later ones: `turns` in all. */
export function gamePointsGoal(turns: number): Goal {
  return ({ points, usedAfter }) => points + expectedPoints(turns - 1, usedAfter);
}

const solved: (number | undefined)[] = [];

export function expectedPoints(turns: number, used: UsedSet): number {
  if (turns === 0) return 0;
  return (solved[turns * USED_SETS + used] ??= turnValue(used, gamePointsGoal(turns)));
}
