import { outcomeOfLead, SHARE } from '../../core/terms';
import { TURNS_EACH } from '../model';
import { endingsOf, turnValue, USED_SETS, type Goal, type UsedSet } from './turn';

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

/** The shares of all positions that differ only in the lead. Beyond its ends the game is decided. */
interface Row {
  readonly lowestLead: number;
  /** NaN until solved. */
  readonly shares: Float64Array;
}

const ceilings: (number | undefined)[] = [];

/** The most that a side could still score with perfect dice. */
function ceilingOf(turns: number, used: UsedSet): number {
  if (turns === 0) return 0;
  return (ceilings[turns * USED_SETS + used] ??= Math.max(
    ...endingsOf(used).all.map(({ points, usedAfter }) => points + ceilingOf(turns - 1, usedAfter)),
  ));
}

function unsolvedRow(turnsLeft: number, used: UsedSet, theirUsed: UsedSet): Row {
  const mine = ceilingOf(Math.ceil(turnsLeft / 2), used);
  const theirs = ceilingOf(Math.floor(turnsLeft / 2), theirUsed);
  return { lowestLead: -mine, shares: new Float64Array(mine + theirs + 1).fill(NaN) };
}

/** The two-player game, solved backwards from the end. It solves the positions asked for and remembers them. */
export class ShareTable {
  private readonly rows = new Array<Row | undefined>((2 * TURNS_EACH + 1) * USED_SETS * USED_SETS);

  /** The share of the side that is about to start a turn, with best play by both. */
  shareAt(turnsLeft: number, used: UsedSet, theirUsed: UsedSet, lead: number): number {
    if (turnsLeft === 0) return SHARE[outcomeOfLead(lead)];
    const key = (turnsLeft * USED_SETS + used) * USED_SETS + theirUsed;
    const { lowestLead, shares } = (this.rows[key] ??= unsolvedRow(turnsLeft, used, theirUsed));
    const at = lead - lowestLead;
    if (at < 0) return SHARE.loss;
    if (at >= shares.length) return SHARE.win;
    if (Number.isNaN(shares[at])) shares[at] = turnValue(used, this.goalAt(turnsLeft, theirUsed, lead));
    return shares[at];
  }

  goalAt(turnsLeft: number, theirUsed: UsedSet, lead: number): Goal {
    return ({ points, usedAfter }) => 1 - this.shareAt(turnsLeft - 1, theirUsed, usedAfter, -(lead + points));
  }
}
