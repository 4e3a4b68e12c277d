import type { Card } from '../../card';
import { placementsOf, placesOf, seenIn, type Placement, type Step } from '../model/position';
import { bySeat, clashTables, ME, otherSeat, SEATS, THEM, type Pair, type Seat, type Stage } from '../model/stage';
import { normalised } from '../model/weights';
import type { Placer } from './placing';
import { Endings } from './endings';
import { kindsOf, NO_PINS, usageOf, type Pins, type Usage } from './kinds';
import { planOf } from './plan';
import { Responder } from './responder';
import { Roster } from './roster';
import { averageWeight, Trainer, type Root } from './trainer';
import { Tree } from './tree';

export interface Budget {
  /** The most kinds of card in a lane. */
  readonly kinds: number;
  /** The tree ends when this many cards are left. At 0 it ends only where plain search is exact. */
  readonly horizon: number;
  /** How many lineups of the rival's range a round tries at the end of the tree. */
  readonly samples: number;
  /** Roughly, in evaluations of one pair of lineups. */
  readonly work: number;
  readonly rounds: number;
}

/** The real lineups that a side could hold, and how likely each is. */
export interface Belief {
  readonly placements: readonly Placement[];
  readonly chances: readonly number[];
}

/** A side is thought to stray from the solution this often, so that no lineup or attack is ever ruled out. */
const STRAY = { lineup: 0.03, attack: 0.03 };
/** The weight of the latest strategy beside an average, as a part of all the rounds' weight. */
const FALLBACK = 1e-7;
const FEWEST_ROUNDS = 3;
/** What a solution holds beside its tree and its tables. */
const BYTES_OF_PLANS = 200e3;
const BYTES_PER_LINEUP = 2e3;
/** The other rounds leave out the lineups that no hand comes close to choosing. */
const FULL_ROUND_EVERY = 6;

/** What is to be solved. */
interface Problem {
  /** Names all that follows. */
  readonly key: string;
  readonly decks: Pair<readonly Card[]>;
  /** It starts after this many clashes, at one of the equally likely `stages`. */
  readonly depth: number;
  readonly stages: readonly Stage[];
  readonly beliefs: Pair<Belief>;
  readonly pins: Pins;
  readonly budget: Budget;
}

/** Both sides' strategies from some point of a battle on. */
export class Solution {
  readonly key: string;
  readonly rosters: Pair<Roster>;
  private readonly decks: Pair<readonly Card[]>;
  private readonly depth: number;
  private readonly budget: Budget;
  private readonly roots: readonly Root[];
  private readonly tree = new Tree();
  private readonly tableBytes: number;
  /** What each side holds at the roots. */
  private ranges: Pair<Float64Array>;
  private fallback = 0;
  private myPlacer: Placer | null = null;

  constructor({ key, decks, depth, stages, beliefs, pins, budget }: Problem) {
    this.key = key;
    this.decks = decks;
    this.depth = depth;
    this.budget = budget;
    const tables = clashTables(decks);
    const usages: Pair<Usage> = bySeat((seat) =>
      usageOf(decks[seat].length, beliefs[seat].placements, beliefs[seat].chances),
    );
    this.rosters = bySeat(
      (seat) =>
        new Roster(kindsOf(tables, usages, seat, budget.kinds, seat === ME ? pins : NO_PINS), decks[seat].length),
    );
    this.ranges = bySeat((seat) => this.rosters[seat].rangeOf(beliefs[seat].placements, beliefs[seat].chances));
    const endings = new Endings(tables, decks[THEM].length, this.rosters, this.ranges);
    this.roots = stages.map((stage) => {
      const plan = planOf(stage, this.rosters, endings, budget.horizon);
      return { plan, node: this.tree.add(plan, 0) };
    });
    this.tableBytes = endings.bytes;
  }

  /** An estimate. */
  get bytes(): number {
    const lineups = this.rosters[ME].size + this.rosters[THEM].size;
    return this.tree.bytes + this.tableBytes + BYTES_OF_PLANS + lineups * BYTES_PER_LINEUP;
  }

  /** True when the tree holds every later position with its real cards. */
  get complete(): boolean {
    return this.budget.horizon === 0 && this.rosters.every(({ lossless }) => lossless);
  }

  /** With `placers`, the sides also learn what to place. Without, their ranges are fixed. */
  train(placers: Pair<Placer> | null): void {
    const trainer = new Trainer(this.tree, this.rosters, this.budget.samples);
    const { rounds, work } = this.budget;
    for (let round = 1; round <= FEWEST_ROUNDS || (round <= rounds && trainer.work < work); round++) {
      const full = round <= FEWEST_ROUNDS || round % FULL_ROUND_EVERY === 0;
      for (const seat of SEATS) {
        const rival = otherSeat(seat);
        const own = placers && !full ? placers[seat].contenders : this.rosters[seat].everyone;
        const range = placers && round > 1 ? placers[rival].latestRange() : this.ranges[rival];
        const shares = trainer.train(this.roots, round, seat, own, range);
        placers?.[seat].learn(round, shares, full);
      }
      this.fallback += FALLBACK * averageWeight(round);
    }
    this.myPlacer = placers && placers[ME];
    if (placers) this.ranges = bySeat((seat) => placers[seat].averageRange());
    this.tree.trim();
  }

  /** The chance that the solution gives each lineup of my hand. */
  lineupStrategy(options: readonly Placement[]): number[] {
    if (!this.myPlacer) throw new RangeError('The solution starts after the lineups were placed');
    return this.myPlacer.chancesOf(options);
  }

  /** The chance of each move that the solution gives these cards after `steps`. */
  strategyAt(steps: readonly Step[], stage: Stage, placement: Placement): number[] {
    return this.strategyOf(this.nodeAt(steps, stage), this.rosters[stage.mover].lineupOf(placement));
  }

  /** What the rival can tell about a seat's cards after `steps`, which must not lead past the last choice in the tree. */
  beliefAt(steps: readonly Step[], seat: Seat): Belief {
    const roster = this.rosters[seat];
    const stray = this.depth === 0 ? STRAY.lineup : 0;
    const range = this.ranges[seat].map((chance) => (1 - stray) * chance + stray / roster.size);
    const placements = placementsOf(placesOf(this.decks[seat]), seenIn(steps, seat));
    const lineups = placements.map((placement) => roster.lineupOf(placement));
    steps.forEach(({ stage, move }, depth) => {
      if (depth < this.depth || stage.mover !== seat || stage.moves.length === 1) return;
      const node = this.nodeAt(steps.slice(0, depth), stage);
      const made = stage.moves.indexOf(move);
      for (const lineup of new Set(lineups)) {
        range[lineup] *= (1 - STRAY.attack) * this.strategyOf(node, lineup)[made] + STRAY.attack / stage.moves.length;
      }
    });
    const chances = placements.map((placement, at) => range[lineups[at]] * roster.shareOf(placement));
    return { placements, chances: normalised(chances) };
  }

  /** My share with each of these lineups, if I then play my best against the rival's strategy. */
  lineupShares(options: readonly Placement[]): number[] {
    const lineups = options.map((placement) => this.rosters[ME].lineupOf(placement));
    return this.responder().lineupShares(this.roots, lineups, this.ranges[THEM]);
  }

  /** My share after each attack, likewise. */
  attackShares(steps: readonly Step[], stage: Stage, placement: Placement): number[] {
    const { placements, chances } = this.beliefAt(steps, THEM);
    const range = this.rosters[THEM].rangeOf(placements, chances);
    return this.responder().moveShares(this.nodeAt(steps, stage), this.rosters[ME].lineupOf(placement), range);
  }

  private responder(): Responder {
    return new Responder(this.tree, this.rosters, this.fallback);
  }

  private strategyOf({ plan, node }: Root, lineup: number): number[] {
    const chances = new Float64Array(plan.branches.length);
    this.tree.averageStrategy(this.tree.cellsOf(node, plan, lineup), chances.length, this.fallback, chances);
    return [...chances];
  }

  private nodeAt(steps: readonly Step[], stage: Stage): Root {
    const later = steps.slice(this.depth);
    const start = later[0]?.stage ?? stage;
    let { plan, node } = this.roots.find((root) => root.plan.stage === start) ?? this.roots[0];
    if (later.length === 0) return { plan, node };

    const [mine, theirs] = bySeat((seat) => {
      const [placement] = placementsOf(placesOf(this.decks[seat]), seenIn(steps, seat));
      return this.rosters[seat].lineupOf(placement);
    });
    for (const { move, winner } of later) {
      const branch = plan.branches[plan.stage.moves.indexOf(move)];
      const next = branch.next[winner];
      if (!next) throw new RangeError('The solution does not reach this far');
      node = this.tree.child(node, branch, next, mine, theirs, winner);
      plan = next;
    }
    return { plan, node };
  }
}
