import type { Placement, Position } from '../model/position';
import { bySeat, ME, OPENING_STAGES, THEM, type Pair, type Stage } from '../model/stage';
import type { HabitRival, Holding } from './habit-rival';
import { Spots, type Spot } from './spots';

const MOST_MOVES = OPENING_STAGES[ME].moves.length;

interface Node {
  readonly spot: Spot;
  /** By move and winner. */
  readonly after: readonly Pair<Node>[];
  /** I must choose against a face-down card, now or later. Without that, seeing their cards would not help me. */
  readonly guesses: boolean;
  /** By move. */
  readonly guessAfter: readonly boolean[];
}

/** The place of the largest of the first `count`. */
function largestOf(values: Float64Array, count: number): number {
  let largest = 0;
  for (let at = 1; at < count; at++) if (values[at] > values[largest]) largest = at;
  return largest;
}

/** Their lineups that look alike to me. */
class Lookalikes {
  private readonly parts: (readonly Lookalikes[] | undefined)[] = [];

  constructor(
    private readonly placements: readonly Placement[],
    readonly lineups: readonly number[],
  ) {}

  /** How they fall apart when this lane is shown. */
  byCardIn(lane: number): readonly Lookalikes[] {
    return (this.parts[lane] ??= this.split(lane));
  }

  private split(lane: number): Lookalikes[] {
    const groups = [...Map.groupBy(this.lineups, (lineup) => this.placements[lineup][lane]).values()];
    return groups.length === 1 ? [this] : groups.map((lineups) => new Lookalikes(this.placements, lineups));
  }
}

/**
 * The shares that best-reply.ts gives, many times faster, for a rival with habits: the walk stops at my last guess, and
 * reads the rest from tables. `weights` hold the chance of each lineup of theirs and of getting here, and each share
 * comes back multiplied by their sum.
 */
export class HabitReply {
  private readonly spots: Spots;
  private readonly nodes = new Map<Stage, Node>();
  /** Room for the weights after their move, by the cards left. */
  private readonly scratch: Float64Array[];
  /** Room for a total for each of my moves, by the cards left. */
  private readonly bounds: Float64Array[];

  /** Unless `mixesAreCheap`, only those of its mixes are worked out that a battle can reach. */
  constructor(
    private readonly rival: HabitRival,
    private readonly mixesAreCheap: boolean,
  ) {
    this.spots = new Spots(rival);
    this.scratch = Array.from({ length: OPENING_STAGES[ME].cardsLeft + 1 }, () => this.weightsOf());
    this.bounds = this.scratch.map(() => new Float64Array(MOST_MOVES));
  }

  lineupShares(options: readonly Placement[]): number[] {
    const holding = this.rival.holdingAt([]);
    const [theirs, weights] = [new Lookalikes(this.rival.placements, holding.lineups), this.weightsOf(holding)];
    const openings = OPENING_STAGES.map((stage) => this.nodeOf(stage));
    return options.map((lineup) => {
      this.spots.take(lineup);
      if (this.mixesAreCheap) this.spots.fillAll();
      const [first, second] = openings.map((node) => this.share(node, theirs, weights));
      return (first + second) / 2;
    });
  }

  attackShares({ lineup, steps, stage }: Position): number[] {
    const holding = this.rival.holdingAt(steps);
    const [theirs, weights] = [new Lookalikes(this.rival.placements, holding.lineups), this.weightsOf(holding)];
    this.spots.take(lineup);
    return stage.moves.map((_, move) => this.shareAfter(this.nodeOf(stage), move, theirs, weights));
  }

  private weightsOf(holding?: Holding): Float64Array {
    const weights = new Float64Array(this.rival.placements.length);
    holding?.lineups.forEach((lineup, at) => (weights[lineup] = holding.chances[at]));
    return weights;
  }

  private nodeOf(stage: Stage): Node {
    const known = this.nodes.get(stage);
    if (known) return known;
    const after = stage.moves.map((move) => bySeat((winner) => this.nodeOf(move.after[winner])));
    const guessAfter = after.map((pair) => pair.some((next) => next.guesses));
    const guessNow = stage.mover === ME && after.length > 1 && stage.hidden[THEM] !== 0;
    const node = {
      spot: this.spots.at(stage),
      after,
      guesses: guessNow || guessAfter.includes(true),
      guessAfter,
    };
    this.nodes.set(stage, node);
    return node;
  }

  private share(node: Node, theirs: Lookalikes, weights: Float64Array): number {
    const { spot } = node;
    if (!node.guesses) return this.withoutGuess(spot, theirs, weights);
    return spot.stage.mover === THEM ? this.theirMove(node, theirs, weights) : this.myMove(node, theirs, weights);
  }

  /** No attack is worth more than if I could see their cards after it, so most need no walk. */
  private myMove(node: Node, theirs: Lookalikes, weights: Float64Array): number {
    const bounds = this.bounds[node.spot.stage.cardsLeft];
    const moves = node.after.length;
    this.totalsOf(node.spot, theirs, weights, bounds);
    let best = 0;
    for (let move = largestOf(bounds, moves); bounds[move] > best; move = largestOf(bounds, moves)) {
      best = Math.max(best, node.guessAfter[move] ? this.shareAfter(node, move, theirs, weights) : bounds[move]);
      bounds[move] = 0;
    }
    return best;
  }

  private shareAfter(
    { spot, after, guessAfter }: Node,
    move: number,
    theirs: Lookalikes,
    weights: Float64Array,
  ): number {
    const { lane, cards, wins } = spot.clashes[move];
    let share = 0;
    if (!guessAfter[move]) {
      for (let at = 0; at < theirs.lineups.length; at++) {
        const lineup = theirs.lineups[at];
        if (weights[lineup] > 0) share += weights[lineup] * this.spots.shareAfter(spot.clashes[move], lineup);
      }
      return share;
    }
    for (const shown of theirs.byCardIn(lane)) {
      const won = wins[cards[shown.lineups[0]]];
      if (won > 0) share += won * this.share(after[move][ME], shown, weights);
      if (won < 1) share += (1 - won) * this.share(after[move][THEM], shown, weights);
    }
    return share;
  }

  private theirMove(node: Node, theirs: Lookalikes, weights: Float64Array): number {
    const mixes = this.spots.mixesAt(node.spot);
    const making = this.scratch[node.spot.stage.cardsLeft];
    let share = 0;
    for (let move = 0; move < node.after.length; move++) {
      let made = 0;
      for (let at = 0; at < theirs.lineups.length; at++) {
        const lineup = theirs.lineups[at];
        making[lineup] = weights[lineup] > 0 ? weights[lineup] * mixes.chances[mixes.startOf(lineup) + move] : 0;
        made += making[lineup];
      }
      if (made > 0) share += this.shareAfter(node, move, theirs, making);
    }
    return share;
  }

  private withoutGuess(spot: Spot, { lineups }: Lookalikes, weights: Float64Array): number {
    let share = 0;
    for (const lineup of lineups)
      if (weights[lineup] > 0) share += weights[lineup] * spot.shares[this.spots.rowOf(spot, lineup)];
    return share;
  }

  /** The share after each of my moves, if I could see their cards from then on. */
  private totalsOf(spot: Spot, { lineups }: Lookalikes, weights: Float64Array, totals: Float64Array): void {
    const { options } = spot;
    const moves = spot.clashes.length;
    for (let move = 0; move < moves; move++) totals[move] = 0;
    for (let at = 0; at < lineups.length; at++) {
      const weight = weights[lineups[at]];
      if (weight === 0) continue;
      const pattern = this.spots.rowOf(spot, lineups[at]);
      for (let move = 0; move < moves; move++) totals[move] += weight * options[pattern * moves + move];
    }
  }
}
