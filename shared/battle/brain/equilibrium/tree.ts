import { ME, THEM, type Seat } from '../model/stage';
import type { Branch, Plan } from './plan';

/** Node 0 is never used, so that a link of 0 can mean a child that has not been visited. */
const UNVISITED = 0;

/**
 * The public tree: a node is all that both sides have seen so far. It lives in two flat arrays that grow,
 * so neither may be held across a call that can add a node.
 */
export class Tree {
  /** A node is an offset here: first the offset of its cells, then its children. */
  links = new Int32Array(1 << 12);
  /** For each lineup that the mover could hold at a node: a regret for each move, then a running sum of its chance. */
  cells = new Float32Array(1 << 14);
  private linksUsed = UNVISITED + 1;
  private cellsUsed = 0;

  get bytes(): number {
    return this.links.byteLength + this.cells.byteLength;
  }

  /** `lineup` is any one that the mover could hold there. */
  add(plan: Plan, lineup: number): number {
    const node = this.linksUsed;
    const cells = this.cellsUsed;
    this.linksUsed += 1 + plan.linkCount;
    this.cellsUsed += 2 * plan.branches.length * plan.ranking.sizes[lineup];
    if (this.linksUsed > this.links.length) this.links = copyInto(new Int32Array(2 * this.linksUsed), this.links);
    if (this.cellsUsed > this.cells.length) this.cells = copyInto(new Float32Array(2 * this.cellsUsed), this.cells);
    this.links[node] = cells;
    return node;
  }

  /** The node that follows when these two lineups clash. */
  child(node: number, branch: Branch, next: Plan, mine: number, theirs: number, winner: Seat): number {
    const { firstLink, linkOffsets } = branch;
    const link = node + 1 + firstLink + linkOffsets[ME][mine] + linkOffsets[THEM][theirs] + winner;
    if (this.links[link] === UNVISITED) {
      const child = this.add(next, next.stage.mover === ME ? mine : theirs);
      this.links[link] = child;
    }
    return this.links[link];
  }

  cellsOf(node: number, plan: Plan, lineup: number): number {
    return this.links[node] + 2 * plan.branches.length * plan.ranking.ranks[lineup];
  }

  /** Regret matching: writes the chances of the latest strategy. */
  latestStrategy(at: number, moves: number, chances: Float64Array): void {
    const { cells } = this;
    let total = 0;
    for (let move = 0; move < moves; move++) total += cells[at + move];
    if (total > 0) {
      const scale = 1 / total;
      for (let move = 0; move < moves; move++) chances[move] = cells[at + move] * scale;
    } else {
      for (let move = 0; move < moves; move++) chances[move] = 1 / moves;
    }
  }

  /**
   * Writes the chances of the average strategy, which is the one that converges. Where the mover's own play never
   * leads, there is next to no average, and the latest strategy, counted with the weight `fallback`, takes over.
   */
  averageStrategy(at: number, moves: number, fallback: number, chances: Float64Array): void {
    this.latestStrategy(at, moves, chances);
    let total = 0;
    for (let move = 0; move < moves; move++)
      total += chances[move] = this.cells[at + moves + move] + fallback * chances[move];
    for (let move = 0; move < moves; move++) chances[move] /= total;
  }

  /** Gives back the room that was kept for growth. */
  trim(): void {
    this.links = this.links.slice(0, this.linksUsed);
    this.cells = this.cells.slice(0, this.cellsUsed);
  }
}

function copyInto<T extends Int32Array | Float32Array>(larger: T, old: T): T {
  larger.set(old);
  return larger;
}
