import { Random } from '../../../../core/random';
import { seedFromText } from '../../../../core/seed';
import type { Card } from '../../../content/card';
import { lineupScorer } from '../model/lineup-score';
import { bySeat, clashTables, ME, OPENING_STAGES, otherSeat, SEATS, THEM, type Pair, type Seat } from '../model/stage';
import { Endings } from './endings';
import type { Key, Trio } from './indexes';
import { kindsOf, MOST_KINDS } from './kinds';
import { drawFromMix } from './mix';
import { handsOf, Placer } from './placing';
import { plansOf, type Branch, type Plan } from './plan';
import { Roster } from './roster';
import { Sweep } from './sweep';
import { CELLS_PER_MOVE, LATEST, Tree, type Site } from './tree';

/** At an effort of 1, in evaluations of a pair of trios. */
const WORK = 90e6;
const ROUNDS = { fewest: 3, most: 400 };
/** Below this effort the tables alone would cost too much, so cards are merged even in a small deck. */
const EFFORT_FOR_ALL_KINDS = 0.25;
const FEWEST_KINDS = 3;
/** The other rounds leave out the trios that no hand comes close to choosing. */
const FULL_ROUND_EVERY = 5;
/** Round r sets about `first + r * more` of the rival's lines of play against each trio. */
const SAMPLES = { first: 10, more: 8 };
/** After a round, one battle is played out for this much of its work, up to a limit. */
const GROWTH = { workPerBattle: 1000, mostBattles: 2000 };
const GROWTH_SEED = seedFromText('growth');

function kindsAt(effort: number): number {
  // The work of a round grows with about the fourth power of the kinds.
  const kinds = Math.round(MOST_KINDS * Math.sqrt(Math.sqrt(effort / EFFORT_FOR_ALL_KINDS)));
  return Math.min(MOST_KINDS, Math.max(FEWEST_KINDS, kinds));
}

/** One seat's chance to win a clash. */
function chanceOf({ prospects }: Branch, trios: Pair<Trio>, seat: Seat): number {
  const { values, width, ownKeys, rivalKeys } = prospects[seat].clash;
  return values[rivalKeys[trios[otherSeat(seat)]] * width + ownKeys[trios[seat]]];
}

/** Both seats learning one match-up, from the draw to the last choice. */
export class Training {
  readonly rosters: Pair<Roster>;
  readonly endings: Pair<Endings>;
  readonly placers: Pair<Placer>;
  readonly tree: Tree;
  readonly roots: Site[] = [];
  private readonly sweeps: Pair<Sweep>;
  private readonly random = new Random(GROWTH_SEED);

  constructor(
    decks: Pair<readonly Card[]>,
    private readonly effort: number,
  ) {
    const chances = clashTables(decks);
    const rosters = bySeat((seat) => new Roster(kindsOf(decks, chances, seat, kindsAt(effort))));
    this.rosters = rosters;
    this.endings = bySeat((seat) => new Endings(seat, rosters, chances));
    this.placers = bySeat((seat) => new Placer(handsOf(decks[seat]), rosters[seat], lineupScorer(decks[seat])));
    this.tree = new Tree(rosters);
    this.sweeps = bySeat((seat) => new Sweep(seat, this.tree, rosters));
  }

  private get work(): number {
    return this.sweeps[ME].work + this.sweeps[THEM].work;
  }

  /** Pauses after each sweep. At its end, the latest strategies are the ones to play. */
  *run(): Generator<void> {
    const { roots, placers, sweeps, effort } = this;
    for (const plan of plansOf(OPENING_STAGES, this.rosters, this.endings)) roots.push(this.plant(plan));
    yield;
    for (
      let round = 1;
      round <= ROUNDS.fewest || (round <= ROUNDS.most * effort && this.work < WORK * effort);
      round++
    ) {
      const before = this.work;
      const full = round === 1 || round % FULL_ROUND_EVERY === 0;
      const grain = 1 / (SAMPLES.first + SAMPLES.more * round);
      for (const seat of SEATS) {
        // The second seat's strategy is still that of the round before.
        const pass = { grain, regretWeight: round, averageWeight: weightOf(seat === ME ? round - 1 : round) };
        const own = full ? placers[seat].everyone : placers[seat].contenders;
        const shares = sweeps[seat].run(roots, own, placers[otherSeat(seat)].range, pass);
        placers[seat].learn(shares, full, round, weightOf(round));
        yield;
      }
      this.grow(Math.min(GROWTH.mostBattles, (this.work - before) / GROWTH.workPerBattle));
    }
    this.tree.settle();
    for (const placer of placers) placer.settle();
  }

  /** A root, and a node for all that its clash can show: the endings do not reach back so far. */
  private plant(plan: Plan): Site {
    const node = this.tree.add(plan, [0 as Trio, 0 as Trio]);
    plan.branches.forEach((branch, move) => {
      const [mine, theirs] = branch.shown;
      for (let myKey = 0 as Key; myKey < mine.count; myKey++) {
        for (let theirKey = 0 as Key; theirKey < theirs.count; theirKey++) {
          const trios: Pair<Trio> = [mine.trioOf[myKey], theirs.trioOf[theirKey]];
          for (const winner of SEATS) {
            // Each seat has its own table of the clash, and the two may round differently.
            if (chanceOf(branch, trios, winner) === 0 && chanceOf(branch, trios, otherSeat(winner)) === 1) continue;
            this.tree.grow(node, move, branch, branch.next[winner]!, trios, winner);
          }
        }
      }
    });
    return { plan, node };
  }

  /** Plays battles by the latest strategies, and adds the nodes that they come to. */
  private grow(battles: number): void {
    const { tree, random, placers } = this;
    for (let battle = 0; battle < battles; battle++) {
      const trios: Pair<Trio> = [placers[ME].draw(random.fraction()), placers[THEM].draw(random.fraction())];
      let { plan, node } = this.roots[battle % this.roots.length];
      for (;;) {
        const latest = tree.choiceAt(node, plan, trios[plan.stage.mover]) + LATEST;
        const move = drawFromMix(tree.cells, latest, CELLS_PER_MOVE, plan.branches.length, random.fraction());
        const branch = plan.branches[move];
        const winner = random.fraction() < chanceOf(branch, trios, ME) ? ME : THEM;
        const next = branch.next[winner];
        if (!next) break;
        node = tree.grow(node, move, branch, next, trios, winner);
        plan = next;
      }
    }
  }
}

/** Of a round's strategy in the average. Later ones count for far more. */
function weightOf(round: number): number {
  return round * round * round;
}
