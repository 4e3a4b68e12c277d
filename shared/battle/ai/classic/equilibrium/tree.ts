import { ME, THEM, type Pair, type Seat } from '../model/seats';
import { reflexAt, type Branch, type Plan } from './endings';
import type { Choice, Fork, Key, Node, Roster, Trio } from './roster';

/** Mixes that lie in a typed array: `count` chances from `first` on, `stride` cells apart. */
type Cells = Float32Array | Float64Array;

/** An average keeps traces of the early rounds. A choice this much rarer than the likeliest is such a trace. */
const TRACE = 0.05;

/** The choice that `fraction`, from 0 up to 1, falls on. */
export function drawFromMix(cells: Cells, first: number, stride: number, count: number, fraction: number): number {
  let drawn = 0;
  for (let at = 0, left = fraction; at < count && left >= 0; left -= cells[first + stride * at++]) {
    if (cells[first + stride * at] > 0) drawn = at;
  }
  return drawn;
}

/** Turns running sums into a mix without traces. Where nothing was summed, the mix stays as it is. */
export function settleMix(
  sums: Cells,
  firstSum: number,
  mix: Cells,
  first: number,
  stride: number,
  count: number,
): void {
  const span = stride * count;
  let most = 0;
  for (let at = 0; at < span; at += stride) most = Math.max(most, sums[firstSum + at]);
  if (most === 0) return;
  let total = 0;
  for (let at = 0; at < span; at += stride) {
    total += mix[first + at] = sums[firstSum + at] < TRACE * most ? 0 : sums[firstSum + at];
  }
  for (let at = 0; at < span; at += stride) mix[first + at] /= total;
}

/** No node or fork starts at 0, so a link of 0 means that there is none yet. */
export const NONE = 0;

/** A choice holds three numbers for each move: its chance in the latest strategy, its regret, and its chances' sum. */
export const LATEST = 0;
export const REGRET = 1;
export const SUM = 2;
export const CELLS_PER_MOVE = 3;

/** A node, with its plan. */
export interface Site {
  readonly plan: Plan;
  readonly node: Node;
}

/**
 * The public tree: a node is all that both seats have seen so far. It holds only the nodes that play has come to.
 * Its two arrays grow, so neither may be held across a call that can add a node.
 */
export class Tree {
  /** A node is the start of its cells, then a fork for each move. A fork is a child for each outcome of the clash. */
  links = new Int32Array(1 << 16);
  cells = new Float32Array(1 << 16);
  private linksUsed = NONE + 1;
  private cellsUsed = 0;
  private readonly nodes: Site[] = [];

  constructor(private readonly rosters: Pair<Roster>) {}

  /** The mover starts from its reflexes. `trios` are any that the seats could hold there. */
  add(plan: Plan, trios: Pair<Trio>): Node {
    const { stage, branches, secrets, reflexes } = plan;
    const node = this.claimLinks(1 + branches.length) as Node;
    this.nodes.push({ plan, node });
    this.links[node] = this.cellsUsed;
    this.cellsUsed += CELLS_PER_MOVE * branches.length * secrets.count;
    if (this.cellsUsed > this.cells.length) this.cells = copyInto(new Float32Array(2 * this.cellsUsed), this.cells);

    const held: [Trio, Trio] = [trios[ME], trios[THEM]];
    const known = held[stage.mover] - secrets.trioOf[secrets.keyOf[held[stage.mover]]];
    for (let key = 0 as Key; key < secrets.count; key++) {
      held[stage.mover] = (known + secrets.trioOf[key]) as Trio;
      const reflex = reflexes ? reflexes[reflexAt(stage, this.rosters, held)] : 0;
      this.cells[this.choiceAt(node, plan, held[stage.mover]) + CELLS_PER_MOVE * reflex + LATEST] = 1;
    }
    return node;
  }

  forkAt(node: Node, move: number): Fork {
    return this.links[node + 1 + move] as Fork;
  }

  childAt(fork: Fork, branch: Branch, mine: Trio, theirs: Trio, winner: Seat): Node {
    return this.links[linkOf(fork, branch, mine, theirs, winner)] as Node;
  }

  /** The node that follows a clash, which is added if it is missing. */
  grow(node: Node, move: number, branch: Branch, next: Plan, trios: Pair<Trio>, winner: Seat): Node {
    if (this.forkAt(node, move) === NONE) {
      const fork = this.claimLinks(2 * branch.shown[ME].count * branch.shown[THEM].count);
      this.links[node + 1 + move] = fork;
    }
    const link = linkOf(this.forkAt(node, move), branch, trios[ME], trios[THEM], winner);
    if (this.links[link] === NONE) {
      const child = this.add(next, trios);
      this.links[link] = child;
    }
    return this.links[link] as Node;
  }

  choiceAt(node: Node, { branches, secrets }: Plan, trio: Trio): Choice {
    return (this.links[node] + CELLS_PER_MOVE * branches.length * secrets.keyOf[trio]) as Choice;
  }

  /** From now on the latest strategy is the average one, wherever there is an average. */
  settle(): void {
    const { cells } = this;
    for (const { plan, node } of this.nodes) {
      const moves = plan.branches.length;
      for (let key = 0 as Key; key < plan.secrets.count; key++) {
        const choice = this.choiceAt(node, plan, plan.secrets.trioOf[key]);
        settleMix(cells, choice + SUM, cells, choice + LATEST, CELLS_PER_MOVE, moves);
      }
    }
  }

  private claimLinks(count: number): number {
    this.linksUsed += count;
    if (this.linksUsed > this.links.length) this.links = copyInto(new Int32Array(2 * this.linksUsed), this.links);
    return this.linksUsed - count;
  }
}

function copyInto<T extends Int32Array | Float32Array>(larger: T, old: T): T {
  larger.set(old);
  return larger;
}

function linkOf(fork: Fork, { shown }: Branch, mine: Trio, theirs: Trio, winner: Seat): number {
  return fork + 2 * (shown[ME].keyOf[mine] * shown[THEM].count + shown[THEM].keyOf[theirs]) + winner;
}
