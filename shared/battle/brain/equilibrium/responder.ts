import { ME, type Pair } from '../model/stage';
import type { Plan } from './plan';
import type { Group, Roster } from './roster';
import { Reach, Sweep } from './sweep';
import type { Root } from './trainer';
import type { Tree } from './tree';

/** Finds my best play against the rival's average strategy. It leaves the strategies as they are. */
export class Responder extends Sweep {
  constructor(
    tree: Tree,
    rosters: Pair<Roster>,
    private readonly fallback: number,
  ) {
    super(tree, rosters);
  }

  /** My share for each of `lineups`. The roots are equally likely, and the rival's range sums to 1. */
  lineupShares(roots: readonly Root[], lineups: readonly number[], rivalRange: Float64Array): number[] {
    const roster = this.rosters[ME];
    const own = roster.groupOf(lineups);
    const shares = new Float64Array(roster.size);
    for (const { plan, node } of roots) this.visit(plan, node, own, Reach.of(rivalRange), 1 / roots.length, shares);
    return lineups.map((lineup) => shares[lineup]);
  }

  /** My share after each move of one lineup. */
  moveShares({ plan, node }: Root, lineup: number, rivalRange: Float64Array): number[] {
    const worths = this.moveWorths(plan, node, this.rosters[ME].groupOf([lineup]), Reach.of(rivalRange), 1);
    return plan.branches.map((_, move) => worths[move][lineup]);
  }

  protected choose(
    plan: Plan,
    _node: number,
    { lineups }: Group,
    worths: readonly Float64Array[],
    out: Float64Array,
  ): void {
    for (let member = 0; member < lineups.length; member++) {
      const lineup = lineups[member];
      let best = worths[0][lineup];
      for (let move = 1; move < plan.branches.length; move++) best = Math.max(best, worths[move][lineup]);
      out[lineup] += best;
    }
  }

  protected rivalStrategy(at: number, moves: number): void {
    this.tree.averageStrategy(at, moves, this.fallback, this.chances);
  }
}
