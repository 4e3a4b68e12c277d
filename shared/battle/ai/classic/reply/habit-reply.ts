import { mapTriple } from '../../../rules/field';
import { NOTHING_SEEN, UNSEEN, type Placement, type Position } from '../model/position';
import { bySeat, ME, THEM, type Pair } from '../model/seats';
import { clashTables, hasLane, MEETINGS, OPENING_STAGES, type Stage } from '../model/stage';
import type { HabitRival, Holding, Mixes } from './habit-rival';

const UNKNOWN = -1;

/** The stages that are alike to a rival with habits: they differ only in which of its cards I have seen. */
export interface Spot {
  readonly stage: Stage;
  readonly clashes: readonly Clash[];
  /** By their lineup: the pattern of its standing cards. */
  readonly patterns: Int32Array;
  /** By pattern: my share. */
  readonly shares: Float64Array;
  /** By pattern and move: my share after it. */
  readonly options: Float64Array;
  mixes: Mixes | null;
}

interface Clash {
  /** Theirs. */
  readonly lane: number;
  /** Their card in it, by their lineup. */
  readonly cards: Int32Array;
  /** My chance to win it, by their card. */
  readonly wins: Float64Array;
  /** By the winner. */
  readonly after: Pair<Spot>;
}

/** For one lineup of mine at a time: my share against each of theirs, if I could see their cards. */
class Spots {
  private readonly tables: Float64Array[];
  /** By meeting. */
  private readonly wins: Float64Array[];
  private readonly spots = new Map<string, Spot>();
  private lineup = NOTHING_SEEN;

  constructor(private readonly rival: HabitRival) {
    this.tables = clashTables(rival.decks);
    this.wins = MEETINGS.map(() => new Float64Array(rival.decks[THEM].length));
  }

  take(lineup: Placement): void {
    if (lineup.every((card, lane) => card === this.lineup[lane])) return;
    this.lineup = lineup;
    for (const { id, lanes } of MEETINGS) {
      const start = lineup[lanes[ME]] * this.wins[id].length;
      this.wins[id].set(this.tables[id].subarray(start, start + this.wins[id].length));
    }
    for (const spot of this.spots.values()) {
      if (spot.clashes.length > 0) spot.shares.fill(UNKNOWN);
      spot.mixes = null;
    }
  }

  /** Whole tables are far quicker to fill than one row at a time. */
  fillAll(): void {
    // A spot is listed after those that follow it.
    for (const spot of this.spots.values()) if (spot.clashes.length > 0) this.fill(spot);
  }

  at(stage: Stage): Spot {
    const key = `${stage.standing.join()} ${stage.hidden[ME]} ${stage.mover}`;
    const known = this.spots.get(key);
    if (known) return known;
    const { of: patterns, count } = this.rival.patterns[stage.standing[THEM]];
    const clashes = stage.moves.map(({ id, lanes, after }) => ({
      lane: lanes[THEM],
      cards: this.rival.patterns[1 << lanes[THEM]].of,
      wins: this.wins[id],
      after: bySeat((winner) => this.at(after[winner])),
    }));
    const shares = new Float64Array(count).fill(clashes.length > 0 ? UNKNOWN : stage.share);
    const options = new Float64Array(stage.mover === ME ? count * clashes.length : 0);
    const spot = { stage, clashes, patterns, shares, options, mixes: null };
    this.spots.set(key, spot);
    return spot;
  }

  mixesAt(spot: Spot): Mixes {
    return (spot.mixes ??= this.rival.mixesAt(spot.stage, this.shownAt(spot.stage)));
  }

  /** Where this lineup's share stands in the spot's tables, which it fills if need be. */
  rowOf(spot: Spot, lineup: number): number {
    const pattern = spot.patterns[lineup];
    if (spot.shares[pattern] === UNKNOWN) this.workOut(spot, lineup);
    return pattern;
  }

  shareAfter({ cards, wins, after }: Clash, lineup: number): number {
    const won = wins[cards[lineup]];
    const share = won > 0 ? won * after[ME].shares[this.rowOf(after[ME], lineup)] : 0;
    return won < 1 ? share + (1 - won) * after[THEM].shares[this.rowOf(after[THEM], lineup)] : share;
  }

  private shownAt({ hidden }: Stage): Placement {
    return mapTriple([0, 1, 2], (lane) => (hasLane(hidden[ME], lane) ? UNSEEN : this.lineup[lane]));
  }

  private fill(spot: Spot): void {
    const { stage, clashes, patterns, shares, options } = spot;
    const { examples } = this.rival.patterns[stage.standing[THEM]];
    const moves = clashes.length;
    const mine = stage.mover === ME;
    const chances = !mine && moves > 1 ? this.mixesAt(spot).whole() : null;
    shares.fill(0);
    for (let move = 0; move < moves; move++) {
      const { cards, wins, after } = clashes[move];
      const [{ shares: ifWon, patterns: wonRows }, { shares: ifLost, patterns: lostRows }] = after;
      for (let at = 0; at < examples.length; at++) {
        const lineup = examples[at];
        const row = patterns[lineup];
        const won = wins[cards[lineup]];
        const share = won * ifWon[wonRows[lineup]] + (1 - won) * ifLost[lostRows[lineup]];
        if (mine) options[row * moves + move] = share;
        shares[row] = chances ? shares[row] + chances[row * moves + move] * share : Math.max(shares[row], share);
      }
    }
  }

  private workOut(spot: Spot, lineup: number): void {
    const { stage, clashes, options } = spot;
    const pattern = spot.patterns[lineup];
    const moves = clashes.length;
    const mine = stage.mover === ME;
    const mixes = !mine && moves > 1 ? this.mixesAt(spot) : null;
    const start = mixes ? mixes.startOf(lineup) : 0;
    let result = 0;
    for (let move = 0; move < moves; move++) {
      const chance = mixes ? mixes.chances[start + move] : 1;
      if (chance === 0) continue;
      const share = this.shareAfter(clashes[move], lineup);
      if (mine) options[pattern * moves + move] = share;
      result = mine ? Math.max(result, share) : result + chance * share;
    }
    spot.shares[pattern] = result;
  }
}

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
