import { ME, THEM, type Pair, type Seat } from '../model/stage';
import type { Plan } from './plan';
import type { Group, Roster } from './roster';
import { Reach, Sweep } from './sweep';
import type { Tree } from './tree';

export interface Root {
  readonly plan: Plan;
  readonly node: number;
}

/** Stepping by this fraction spreads the samples evenly, with no generator. */
const GOLDEN_RATIO = 0.6180339887498949;
const FEWEST_SAMPLES = 2;

/** The weight of a round's strategy in the average. The first round only explores, and later ones count for more. */
export function averageWeight(round: number): number {
  return (round - 1) * (round - 1);
}

/** Turns a gain in my share into a gain for `seat`. */
export function signOf(seat: Seat): number {
  return seat === ME ? 1 : -1;
}

/** Counterfactual regret minimisation, as CFR+. A sweep updates one seat's regrets and the other's average strategy. */
export class Trainer extends Sweep {
  private round = 0;
  private averageWeight = 0;
  private offset = 0;
  private readonly sample: Reach;

  /** `samples` is how many lineups of a whole range are set against the endings. */
  constructor(
    tree: Tree,
    rosters: Pair<Roster>,
    private readonly samples: number,
  ) {
    super(tree, rosters);
    this.sample = new Reach(Math.max(rosters[ME].size, rosters[THEM].size));
  }

  /** Returns my share for each of the seat's lineups in `own`. The roots are equally likely. */
  train(roots: readonly Root[], round: number, seat: Seat, own: Group, rivalRange: Float64Array): Float64Array {
    this.round = round;
    this.offset = (round * GOLDEN_RATIO) % 1;
    this.averageWeight = averageWeight(round);
    this.seat = seat;
    const shares = new Float64Array(this.rosters[seat].size);
    const reach = Reach.of(rivalRange);
    for (const { plan, node } of roots) this.visit(plan, node, own, reach, 1 / roots.length, shares);
    return shares;
  }

  protected choose(
    plan: Plan,
    node: number,
    { lineups }: Group,
    worths: readonly Float64Array[],
    out: Float64Array,
  ): void {
    const { tree } = this;
    const sign = signOf(this.seat);
    const { cells } = tree;
    const moves = plan.branches.length;
    for (let member = 0; member < lineups.length; member++) {
      const lineup = lineups[member];
      const at = tree.cellsOf(node, plan, lineup);
      let worth = this.worthOf(at, moves, lineup, worths);
      for (let move = 0; move < moves; move++) {
        const regret = cells[at + move] + sign * (worths[move][lineup] - worth);
        cells[at + move] = regret > 0 ? regret : 0;
      }
      // Much of the tree is seen in the first round only, so there the earlier moves learn from the improved later ones.
      if (this.round === 1) worth = this.worthOf(at, moves, lineup, worths);
      out[lineup] += worth;
    }
  }

  private worthOf(at: number, moves: number, lineup: number, worths: readonly Float64Array[]): number {
    const { chances } = this;
    this.tree.latestStrategy(at, moves, chances);
    let worth = 0;
    for (let move = 0; move < moves; move++) worth += chances[move] * worths[move][lineup];
    return worth;
  }

  protected rivalStrategy(at: number, moves: number, reach: number): void {
    const { tree, chances } = this;
    const { cells } = tree;
    const weight = this.averageWeight * reach;
    tree.latestStrategy(at, moves, chances);
    for (let move = 0; move < moves; move++) cells[at + moves + move] += weight * chances[move];
  }

  /** Systematic sampling: each lineup keeps its chance on average, and likelier nodes get more samples. */
  protected override thinned(reach: Reach): Reach {
    if (reach.count <= FEWEST_SAMPLES || this.samples === Infinity) return reach;
    let total = 0;
    for (let at = 0; at < reach.count; at++) total += reach.chances[at];
    const wanted = Math.max(FEWEST_SAMPLES, Math.ceil(total * this.samples));
    if (reach.count <= wanted) return reach;

    const { sample } = this;
    const step = total / wanted;
    let passed = this.offset;
    sample.count = 0;
    for (let at = 0; at < reach.count; at++) {
      passed += reach.chances[at] / step;
      const hits = Math.floor(passed);
      passed -= hits;
      if (hits > 0) sample.add(reach.lineups[at], hits * step);
    }
    return sample;
  }
}
