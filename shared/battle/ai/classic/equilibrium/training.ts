import { Random, seedFromText } from '../../../../core/random';
import { HAND_SIZE } from '../../../content/card';
import { lineupScorer, placementsOf, placesOf, sampleOf, subsetsOf, UNSEEN, type Placement } from '../model/position';
import { bySeat, ME, otherSeat, SEATS, THEM, type Decks, type Pair, type Seat } from '../model/seats';
import { clashTables, OPENING_STAGES } from '../model/stage';
import { Endings, plansOf, type Branch, type Plan } from './endings';
import {
  Group,
  indexes,
  kindsOf,
  MOST_KINDS,
  perTrio,
  Roster,
  type Indexes,
  type Key,
  type PerTrio,
  type Trio,
} from './roster';
import { Sweep } from './sweep';
import { CELLS_PER_MOVE, drawFromMix, LATEST, settleMix, Tree, type Site } from './tree';

/** All the hands of an eleven-card deck. */
const MOST_HANDS = 462;
const HAND_SEED = seedFromText('hands');
/** A trio that is this far behind in every hand is left out of the rounds between two full ones. */
const HOPELESS = 0.005;
/** The lineups of a hand, as places in the hand. */
export const ORDERS = placementsOf(placesOf(Array.from({ length: HAND_SIZE })));

function handCount(deckSize: number): number {
  let count = 1;
  for (let drawn = 0; drawn < HAND_SIZE; drawn++) count = (count * (deckSize - drawn)) / (drawn + 1);
  return count;
}

/** Every hand of a small deck, or a sample. Each is in ascending order. */
function handsOf(deck: readonly unknown[]): number[][] {
  const cards = placesOf(deck);
  if (handCount(cards.length) <= MOST_HANDS) return subsetsOf(cards, HAND_SIZE);
  const hands = sampleOf(Array<number>(HAND_SIZE).fill(UNSEEN), cards, MOST_HANDS, HAND_SEED);
  return hands.map((hand) => hand.sort((a, b) => a - b));
}

export function placementOf(hand: readonly number[], order: Placement): Placement {
  return [hand[order[0]], hand[order[1]], hand[order[2]]];
}

/** The choice of a lineup, learnt for each hand by regret matching. The rival sees only its sum over the hands. */
class Placer {
  /** Every trio that some hand can place. */
  readonly everyone: Group;
  /** The trios that were in play, or close to it, at the last full round. */
  contenders: Group;
  /** The latest strategy's chance of each trio. */
  readonly range: PerTrio;
  /** This and the next three hold the sixty lineups of each hand in turn. */
  readonly latest: Float64Array;
  private readonly trios: Indexes<number, Trio>;
  private readonly regrets: Float64Array;
  private readonly sums: Float64Array;
  private readonly contends: PerTrio;

  /** Each hand starts with the lineup that has the best `score`. */
  constructor(
    readonly hands: readonly (readonly number[])[],
    private readonly roster: Roster,
    score: (placement: Placement) => number,
  ) {
    const size = hands.length * ORDERS.length;
    this.trios = indexes(size);
    this.regrets = new Float64Array(size);
    this.latest = new Float64Array(size);
    this.sums = new Float64Array(size);
    this.range = perTrio(roster.size);
    this.contends = perTrio(roster.size);
    hands.forEach((hand, count) => {
      let [best, bestScore] = [0, -Infinity];
      for (let order = 0, at = count * ORDERS.length; order < ORDERS.length; order++, at++) {
        const placement = placementOf(hand, ORDERS[order]);
        this.trios[at] = roster.trioOf(placement);
        this.contends[this.trios[at]] = 1;
        if (score(placement) > bestScore) [best, bestScore] = [at, score(placement)];
      }
      this.latest[best] = 1;
    });
    this.sumRange();
    this.everyone = this.contenders = this.groupOf(this.contends);
  }

  /** `shares` holds the seat's share with each trio in a `full` round, and otherwise with the contenders. */
  learn(shares: PerTrio, full: boolean, regretWeight: number, averageWeight: number): void {
    const { trios, regrets, latest, sums, contends } = this;
    if (full) contends.fill(0);
    for (let first = 0; first < trios.length; first += ORDERS.length) {
      const end = first + ORDERS.length;
      let share = 0;
      for (let at = first; at < end; at++) share += latest[at] * shares[trios[at]];

      let total = 0;
      for (let at = first; at < end; at++) {
        if (!full && !contends[trios[at]]) continue;
        const gain = shares[trios[at]] - share;
        total += regrets[at] = Math.max(0, regrets[at] + regretWeight * gain);
        if (regrets[at] > 0 || gain > -HOPELESS) contends[trios[at]] = 1;
      }
      for (let at = first; at < end; at++) {
        if (total > 0) latest[at] = regrets[at] / total;
        sums[at] += averageWeight * latest[at];
      }
    }
    this.sumRange();
    if (full) this.contenders = this.groupOf(contends);
  }

  /** From now on the latest strategy is the average one, and the contenders are the trios that it places. */
  settle(): void {
    const { sums, latest } = this;
    for (let first = 0; first < sums.length; first += ORDERS.length)
      settleMix(sums, first, latest, first, 1, ORDERS.length);
    this.sumRange();
    this.contenders = this.groupOf(this.range);
  }

  /** A trio of the latest strategy. `fraction` picks the hand, and what is left of it picks the lineup. */
  draw(fraction: number): Trio {
    const place = fraction * this.hands.length;
    const first = Math.floor(place) * ORDERS.length;
    return this.trios[first + drawFromMix(this.latest, first, 1, ORDERS.length, place - Math.floor(place))];
  }

  private sumRange(): void {
    const { range, trios, latest } = this;
    const handChance = 1 / this.hands.length;
    range.fill(0);
    for (let at = 0; at < trios.length; at++) range[trios[at]] += handChance * latest[at];
  }

  private groupOf(weights: PerTrio): Group {
    const trios: Trio[] = [];
    weights.forEach((weight, trio) => weight > 0 && trios.push(trio));
    return new Group(this.roster, trios);
  }
}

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
    decks: Decks,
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
