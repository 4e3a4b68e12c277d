import { ME, otherSeat, THEM, type Pair, type Seat } from '../model/stage';
import type { Branch, Lookup, Plan } from './plan';
import type { Group, Roster } from './roster';
import type { Tree } from './tree';

const MOST_MOVES = 7;
const MOST_CLASHES = 5;
/** What a visit to a node costs, counted in evaluations of a pair of lineups. */
const NODE_WORK = 16;

/** The rival's lineups that can be here, each with the chance that its own choices lead here. */
export class Reach {
  readonly lineups: Int32Array;
  readonly chances: Float64Array;
  count = 0;

  constructor(size: number) {
    this.lineups = new Int32Array(size);
    this.chances = new Float64Array(size);
  }

  static of(range: Float64Array): Reach {
    const reach = new Reach(range.length);
    for (let lineup = 0; lineup < range.length; lineup++) if (range[lineup] > 0) reach.add(lineup, range[lineup]);
    return reach;
  }

  add(lineup: number, chance: number): void {
    this.lineups[this.count] = lineup;
    this.chances[this.count++] = chance;
  }
}

/** Room to work in at one depth, so that a sweep allocates nothing. */
interface Desk {
  /** By move, then by lineup. */
  readonly worths: readonly Float64Array[];
  readonly reaches: readonly Reach[];
  readonly shown: Reach;
  readonly kindsDone: Uint8Array;
}

/**
 * One pass over the public tree for one seat. It finds the counterfactual worth of all that seat's lineups at once:
 * my share, weighted by the chance that the rival and the dice lead there. What the rival never does is skipped.
 */
export abstract class Sweep {
  work = 0;
  protected seat: Seat = ME;
  /** One lineup's chance of each move. */
  protected readonly chances = new Float64Array(MOST_MOVES);
  /** By the number of cards left. */
  private readonly desks: Desk[] = [];

  constructor(
    protected readonly tree: Tree,
    protected readonly rosters: Pair<Roster>,
  ) {
    const size = Math.max(rosters[ME].size, rosters[THEM].size);
    const mostKinds = Math.max(...rosters.flatMap(({ kinds }) => kinds.map(({ length }) => length)));
    for (let cardsLeft = 0; cardsLeft <= MOST_CLASHES + 1; cardsLeft++) {
      const moves = { length: cardsLeft > 2 ? MOST_MOVES : 1 };
      this.desks.push({
        worths: Array.from(moves, () => new Float64Array(size)),
        reaches: Array.from(moves, () => new Reach(size)),
        shown: new Reach(size),
        kindsDone: new Uint8Array(mostKinds),
      });
    }
  }

  /** Given the worth of each move, adds that of the node to `out`, for each of the sweeping seat's lineups. */
  protected abstract choose(
    plan: Plan,
    node: number,
    own: Group,
    worths: readonly Float64Array[],
    out: Float64Array,
  ): void;

  /** Writes to `this.chances` how the rival plays from the cells at `at`, which it reaches with this chance. */
  protected abstract rivalStrategy(at: number, moves: number, reach: number): void;

  /** The rival's lineups to set against the endings: all of them, unless a subclass samples. */
  protected thinned(reach: Reach): Reach {
    return reach;
  }

  /** The worth of each move at a node of the sweeping seat. The arrays are reused by the next call. */
  protected moveWorths(plan: Plan, node: number, own: Group, reach: Reach, luck: number): readonly Float64Array[] {
    const { branches } = plan;
    const { worths } = this.desks[plan.stage.cardsLeft];
    const { lineups } = own;
    for (let move = 0; move < branches.length; move++) {
      const worth = worths[move];
      for (let at = 0; at < lineups.length; at++) worth[lineups[at]] = 0;
      this.follow(plan, node, branches[move], own, reach, luck, worth);
    }
    this.work += lineups.length * branches.length;
    return worths;
  }

  /** `luck` is the chance that the coin and the dice lead here. */
  protected visit(plan: Plan, node: number, own: Group, reach: Reach, luck: number, out: Float64Array): void {
    this.work += NODE_WORK;
    if (plan.stage.mover === this.seat) {
      this.choose(plan, node, own, this.moveWorths(plan, node, own, reach, luck), out);
      return;
    }
    const { branches } = plan;
    const moves = branches.length;
    const { reaches } = this.desks[plan.stage.cardsLeft];
    const { chances } = this;
    for (let move = 0; move < moves; move++) reaches[move].count = 0;
    for (let at = 0; at < reach.count; at++) {
      const lineup = reach.lineups[at];
      const chance = reach.chances[at];
      this.rivalStrategy(this.tree.cellsOf(node, plan, lineup), moves, chance);
      for (let move = 0; move < moves; move++) if (chances[move] > 0) reaches[move].add(lineup, chance * chances[move]);
    }
    this.work += reach.count * moves;
    for (let move = 0; move < moves; move++) {
      if (reaches[move].count > 0) this.follow(plan, node, branches[move], own, reaches[move], luck, out);
    }
  }

  private follow(
    plan: Plan,
    node: number,
    branch: Branch,
    own: Group,
    reach: Reach,
    luck: number,
    out: Float64Array,
  ): void {
    if (branch.endings) this.addEndings(branch.chance, branch.endings, own.lineups, this.thinned(reach), luck, out);
    if (!branch.next[ME] && !branch.next[THEM]) return;

    // The clash shows one card of each side, and each pair of cards leads to nodes of its own.
    const rival = otherSeat(this.seat);
    const rivalKinds = this.rosters[rival].kindAt[branch.lanes[rival]];
    const parts = own.parts(branch.lanes[this.seat]);
    const { shown, kindsDone } = this.desks[plan.stage.cardsLeft];
    const { lineups, chances, count } = reach;
    for (let at = 0; at < count; at++) kindsDone[rivalKinds[lineups[at]]] = 0;
    for (let first = 0; first < count; first++) {
      const kind = rivalKinds[lineups[first]];
      if (kindsDone[kind]) continue;
      kindsDone[kind] = 1;
      shown.count = 0;
      for (let at = first; at < count; at++) if (rivalKinds[lineups[at]] === kind) shown.add(lineups[at], chances[at]);
      for (let part = 0; part < parts.length; part++) this.clash(node, branch, parts[part], shown, luck, out);
    }
  }

  private clash(node: number, branch: Branch, own: Group, reach: Reach, luck: number, out: Float64Array): void {
    const mine = (this.seat === ME ? own : reach).lineups[0];
    const theirs = (this.seat === ME ? reach : own).lineups[0];
    const { table, offsets } = branch.chance;
    const chance = table[offsets[ME][mine] + offsets[THEM][theirs]];
    const won = branch.next[ME];
    const lost = branch.next[THEM];
    if (won && chance > 0) {
      this.visit(won, this.tree.child(node, branch, won, mine, theirs, ME), own, reach, luck * chance, out);
    }
    if (lost && chance < 1) {
      this.visit(lost, this.tree.child(node, branch, lost, mine, theirs, THEM), own, reach, luck * (1 - chance), out);
    }
  }

  private addEndings(
    chance: Lookup,
    endings: Pair<Lookup>,
    lineups: Int32Array,
    reach: Reach,
    luck: number,
    out: Float64Array,
  ): void {
    const { seat } = this;
    const rival = otherSeat(seat);
    const won = endings[ME];
    const lost = endings[THEM];
    const chances = chance.table;
    const wonShares = won.table;
    const lostShares = lost.table;
    const ownChance = chance.offsets[seat];
    const ownWon = won.offsets[seat];
    const ownLost = lost.offsets[seat];
    for (let entry = 0; entry < reach.count; entry++) {
      const other = reach.lineups[entry];
      const weight = luck * reach.chances[entry];
      const chanceRow = chance.offsets[rival][other];
      const wonRow = won.offsets[rival][other];
      const lostRow = lost.offsets[rival][other];
      for (let at = 0; at < lineups.length; at++) {
        const lineup = lineups[at];
        const ifLost = lostShares[lostRow + ownLost[lineup]];
        const gain = wonShares[wonRow + ownWon[lineup]] - ifLost;
        out[lineup] += weight * (ifLost + chances[chanceRow + ownChance[lineup]] * gain);
      }
    }
    this.work += reach.count * lineups.length;
  }
}
