import { ME, otherSeat, THEM, type Pair, type Seat } from '../model/seats';
import { MOST_MOVES, type Plan, type Prospect, type Table } from './endings';
import { indexes, perTrio, type Group, type Indexes, type Node, type PerTrio, type Roster, type Trio } from './roster';
import { CELLS_PER_MOVE, LATEST, NONE, REGRET, SUM, type Site, type Tree } from './tree';

const MOST_CARDS = 6;
/** What these cost, counted in evaluations of a pair of trios. */
const WORK = { node: 30, clash: 8, move: 4 };
/** Stepping by this fraction spreads the samples evenly, with no generator. */
const GOLDEN_RATIO = 0.6180339887498949;
/** Smaller regrets are rounding errors. */
const NO_REGRET = 1e-12;

/** The rival's trios that can be here, each with the chance that its own choices lead here. */
class Reach {
  readonly trios: Indexes<number, Trio>;
  readonly chances: Float64Array;
  count = 0;

  constructor(size: number) {
    this.trios = indexes(size);
    this.chances = new Float64Array(size);
  }

  add(trio: Trio, chance: number): void {
    this.trios[this.count] = trio;
    this.chances[this.count++] = chance;
  }
}

/** Room to work in at one depth, so that a sweep allocates nothing. */
interface Desk {
  /** By move, then by trio. */
  readonly worths: readonly PerTrio[];
  readonly moved: Reach;
  readonly shown: Reach;
}

/** How one sweep changes the tree. */
interface Pass {
  /** What the rival does with a smaller chance than this is sampled. */
  readonly grain: number;
  readonly regretWeight: number;
  /** Of the rival's latest strategy, in its average. */
  readonly averageWeight: number;
}

/**
 * One seat's half of a round of CFR+. It finds the worth of all that seat's trios at once: its share, weighted by the
 * chance that the rival and the dice lead there. What the rival never does is skipped.
 */
export class Sweep {
  work = 0;
  private readonly rival: Seat;
  /** By the number of cards left. */
  private readonly desks: readonly Desk[];
  private pass: Pass = { grain: 0, regretWeight: 0, averageWeight: 0 };
  private sampler = 0;

  constructor(
    private readonly seat: Seat,
    private readonly tree: Tree,
    private readonly rosters: Pair<Roster>,
  ) {
    this.rival = otherSeat(seat);
    this.desks = Array.from({ length: MOST_CARDS + 1 }, () => ({
      worths: Array.from({ length: MOST_MOVES }, () => perTrio(rosters[seat].size)),
      moved: new Reach(rosters[this.rival].size),
      shown: new Reach(rosters[this.rival].size),
    }));
  }

  /** Returns the seat's share with each trio of `own`. The roots are equally likely. */
  run(roots: readonly Site[], own: Group, rivalRange: PerTrio, pass: Pass): PerTrio {
    this.pass = pass;
    const reach = new Reach(rivalRange.length);
    rivalRange.forEach((chance, trio) => chance > 0 && this.admit(reach, trio, chance));
    const shares = perTrio(this.rosters[this.seat].size);
    for (const { plan, node } of roots) this.visit(plan, node, own, reach, 1 / roots.length, shares);
    return shares;
  }

  /** Rounds a small chance up to the grain or down to nothing, so that it is right on average. */
  private admit(reach: Reach, trio: Trio, chance: number): void {
    const { grain } = this.pass;
    if (chance >= grain) return reach.add(trio, chance);
    this.sampler += GOLDEN_RATIO;
    if (this.sampler >= 1) this.sampler -= 1;
    if (this.sampler * grain < chance) reach.add(trio, grain);
  }

  /** Adds the node's worth to `out`. `luck` is the chance that the coin and the dice lead here. */
  private visit(plan: Plan, node: Node, own: Group, reach: Reach, luck: number, out: PerTrio): void {
    const { branches, stage } = plan;
    const { worths, moved } = this.desks[stage.cardsLeft];
    const { tree, pass } = this;
    this.work += WORK.node;
    if (branches.length === 1) return this.follow(plan, node, 0, own, reach, luck, out);
    if (stage.mover === this.seat) {
      const { trios } = own;
      for (let move = 0; move < branches.length; move++) {
        const worth = worths[move];
        for (let at = 0; at < trios.length; at++) worth[trios[at]] = 0;
        this.follow(plan, node, move, own, reach, luck, worth);
      }
      this.work += trios.length * branches.length * WORK.move;
      return this.learn(plan, node, trios, worths, out);
    }
    const { cells } = tree;
    for (let move = 0; move < branches.length; move++) {
      moved.count = 0;
      for (let at = 0; at < reach.count; at++) {
        const cell = tree.choiceAt(node, plan, reach.trios[at]) + CELLS_PER_MOVE * move;
        const chance = reach.chances[at] * cells[cell + LATEST];
        if (chance === 0) continue;
        cells[cell + SUM] += pass.averageWeight * chance;
        this.admit(moved, reach.trios[at], chance);
      }
      if (moved.count > 0) this.follow(plan, node, move, own, moved, luck, out);
    }
    this.work += reach.count * branches.length * WORK.move;
  }

  /** Regret matching. The worth passed up is that of the new strategy, so earlier choices learn from it at once. */
  private learn(plan: Plan, node: Node, trios: readonly Trio[], worths: readonly PerTrio[], out: PerTrio): void {
    const { tree } = this;
    const { cells } = tree;
    const { regretWeight } = this.pass;
    const moves = plan.branches.length;
    for (let at = 0; at < trios.length; at++) {
      const trio = trios[at];
      const choice = tree.choiceAt(node, plan, trio);
      let worth = 0;
      for (let move = 0; move < moves; move++)
        worth += cells[choice + CELLS_PER_MOVE * move + LATEST] * worths[move][trio];
      let total = 0;
      for (let move = 0; move < moves; move++) {
        const cell = choice + CELLS_PER_MOVE * move + REGRET;
        const regret = cells[cell] + regretWeight * (worths[move][trio] - worth);
        total += cells[cell] = regret > 0 ? regret : 0;
      }
      if (total > NO_REGRET) {
        const scale = 1 / total;
        worth = 0;
        for (let move = 0; move < moves; move++) {
          const cell = choice + CELLS_PER_MOVE * move;
          worth += (cells[cell + LATEST] = cells[cell + REGRET] * scale) * worths[move][trio];
        }
      }
      out[trio] += worth;
    }
  }

  private follow(plan: Plan, node: Node, move: number, own: Group, reach: Reach, luck: number, out: PerTrio): void {
    const { seat, rival, tree } = this;
    const branch = plan.branches[move];
    const prospect = branch.prospects[seat];
    const fork = tree.forkAt(node, move);
    if (fork === NONE) return this.addProspect(prospect, own.trios, reach, luck, out);

    // The clash shows one card of each seat, and each pair of cards leads to nodes of its own.
    const { lanes } = branch.move;
    const rivalKinds = this.rosters[rival].kindAt[lanes[rival]];
    const parts = own.parts(lanes[seat]);
    const { shown } = this.desks[plan.stage.cardsLeft];
    const { clash, won, lost } = prospect;
    const { trios, chances, count } = reach;
    let kindsDone = 0;
    for (let first = 0; first < count; first++) {
      const other = trios[first];
      const kind = rivalKinds[other];
      if ((kindsDone >> kind) & 1) continue;
      kindsDone |= 1 << kind;
      shown.count = 0;
      for (let at = first; at < count; at++) if (rivalKinds[trios[at]] === kind) shown.add(trios[at], chances[at]);
      for (let at = 0; at < parts.length; at++) {
        const part = parts[at];
        const trio = part.trios[0];
        const mine = seat === ME ? trio : other;
        const theirs = seat === THEM ? trio : other;
        const chance = clash.values[kind * clash.width + clash.ownKeys[trio]];
        if (chance > 0) {
          const child = tree.childAt(fork, branch, mine, theirs, seat);
          if (child === NONE) this.addEnding(won, part.trios, shown, luck * chance, out);
          else this.visit(branch.next[seat]!, child, part, shown, luck * chance, out);
        }
        if (chance < 1) {
          const child = tree.childAt(fork, branch, mine, theirs, rival);
          if (child === NONE) this.addEnding(lost, part.trios, shown, luck * (1 - chance), out);
          else this.visit(branch.next[rival]!, child, part, shown, luck * (1 - chance), out);
        }
      }
      this.work += parts.length * WORK.clash;
    }
  }

  private addEnding(table: Table, trios: readonly Trio[], reach: Reach, luck: number, out: PerTrio): void {
    const { values, width, ownKeys, rivalKeys } = table;
    for (let entry = 0; entry < reach.count; entry++) {
      const weight = luck * reach.chances[entry];
      const row = rivalKeys[reach.trios[entry]] * width;
      for (let at = 0; at < trios.length; at++) out[trios[at]] += weight * values[row + ownKeys[trios[at]]];
    }
    this.work += reach.count * trios.length;
  }

  /** As `addEnding`, for all that a clash can show at once. */
  private addProspect(
    { clash, won, lost }: Prospect,
    trios: readonly Trio[],
    reach: Reach,
    luck: number,
    out: PerTrio,
  ): void {
    const chances = clash.values;
    const ifWon = won.values;
    const ifLost = lost.values;
    const clashKeys = clash.ownKeys;
    const wonKeys = won.ownKeys;
    const lostKeys = lost.ownKeys;
    for (let entry = 0; entry < reach.count; entry++) {
      const other = reach.trios[entry];
      const weight = luck * reach.chances[entry];
      const clashRow = clash.rivalKeys[other] * clash.width;
      const wonRow = won.rivalKeys[other] * won.width;
      const lostRow = lost.rivalKeys[other] * lost.width;
      for (let at = 0; at < trios.length; at++) {
        const trio = trios[at];
        const worst = ifLost[lostRow + lostKeys[trio]];
        out[trio] += weight * (worst + chances[clashRow + clashKeys[trio]] * (ifWon[wonRow + wonKeys[trio]] - worst));
      }
    }
    this.work += 2 * reach.count * trios.length;
  }
}
