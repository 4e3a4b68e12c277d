import { LRUCache } from 'lru-cache';
import { HAND_SIZE } from '../../../content/card';
import { placementsOf, placesOf, seenIn, subsetsOf, type Placement, type Step } from '../model/position';
import { ME, otherSeat, SEATS, THEM, type Decks } from '../model/seats';
import { ALL_LANES, lanesIn, OPENING_STAGES, type Stage } from '../model/stage';
import { favouring, normalised, type AttackScorer, type Belief, type Habits, type Rival } from '../model/strategy';

const UNKNOWN = -1;
const MIX_BYTES = 8 * 2 ** 20;
/** What a lineup or an attack that it never makes is given, once it has been seen to make one. */
const SLIP = 1e-4;

/** Each stage as the other seat sees it. Its moves come in the same order. */
const mirrors = new Map<Stage, Stage>();

function mirror(stage: Stage, image: Stage): void {
  if (mirrors.has(stage)) return;
  mirrors.set(stage, image);
  stage.moves.forEach(({ after }, at) =>
    SEATS.forEach((seat) => mirror(after[seat], image.moves[at].after[otherSeat(seat)])),
  );
}

SEATS.forEach((seat) => mirror(OPENING_STAGES[seat], OPENING_STAGES[otherSeat(seat)]));

/** Its attacks at one stage, with the same cards of mine seen. Each row is worked out when it is first asked for. */
export class Mixes {
  readonly chances: Float64Array;
  private isWhole = false;

  constructor(
    private readonly width: number,
    private readonly rows: Patterns,
    private readonly mixOf: (lineup: number) => readonly number[],
  ) {
    this.chances = new Float64Array(rows.count * width).fill(UNKNOWN);
  }

  /** Where the row for this lineup starts in `chances`. */
  startOf(lineup: number): number {
    const start = this.rows.of[lineup] * this.width;
    if (this.chances[start] === UNKNOWN) {
      const mix = this.mixOf(lineup);
      for (let move = 0; move < this.width; move++) this.chances[start + move] = mix[move];
    }
    return start;
  }

  whole(): Float64Array {
    if (!this.isWhole) for (const lineup of this.rows.examples) this.startOf(lineup);
    this.isWhole = true;
    return this.chances;
  }
}

/** Numbers the lineups so that those with the same cards in some lanes share a number. */
interface Patterns {
  readonly of: Int32Array;
  readonly count: number;
  /** One lineup for each number that is in use. */
  readonly examples: Int32Array;
}

/** The lineups that it could hold, by their place in `placements`. */
export interface Holding {
  readonly lineups: readonly number[];
  readonly chances: readonly number[];
  /** It has done something that its habits rule out. */
  readonly slipped: boolean;
}

/** A rival that plays by known habits. It lists all its lineups, so its deck must be small. */
export class HabitRival implements Rival {
  readonly solvesEndings = false;
  readonly placements: readonly Placement[];
  /** By a mask of lanes. */
  readonly patterns: readonly Patterns[];
  private readonly places: Int32Array;
  private readonly placed: Float64Array;
  private readonly scorerFor: (seen: Placement) => AttackScorer;
  private readonly scorers = new LRUCache<string, AttackScorer>({ max: 256 });
  private readonly mixes = new LRUCache<string, Mixes>({
    maxSize: MIX_BYTES,
    sizeCalculation: ({ chances }) => chances.byteLength + 1024,
  });

  /** `effort` scales its own work on each attack: at 1 the mixes are the very ones that it plays. */
  constructor(
    private readonly habits: Habits,
    readonly decks: Decks,
    effort: number,
  ) {
    const own = [decks[THEM], decks[ME]] as const;
    this.placements = placementsOf(placesOf(decks[THEM]));
    this.patterns = Array.from({ length: ALL_LANES + 1 }, (_, lanes) => {
      const of = Int32Array.from(this.placements, (placement) => this.patternOf(placement, lanes));
      const examples = Int32Array.from(new Map(Array.from(of, (pattern, lineup) => [pattern, lineup])).values());
      return { of, count: decks[THEM].length ** lanesIn(lanes).length, examples };
    });
    this.places = new Int32Array(this.patterns[ALL_LANES].count);
    this.patterns[ALL_LANES].of.forEach((pattern, place) => (this.places[pattern] = place));
    this.placed = this.overAllHands(habits.lineupScores(own, this.placements, 1));
    this.scorerFor = habits.attackScorers(own, effort);
  }

  holdingAt(steps: readonly Step[]): Holding {
    const seen = seenIn(steps, THEM);
    const shown = steps.reduce((lanes, { move }) => lanes | (1 << move.lanes[THEM]), 0);
    const pattern = this.patternOf(seen, shown);
    const fitting = placesOf(this.placements).filter((lineup) => this.patterns[shown].of[lineup] === pattern);
    const usual = this.weigh(fitting, steps, 0);
    const slipped = !usual.some((weight) => weight > 0);
    const weights = slipped ? this.weigh(fitting, steps, SLIP) : usual;
    const possible = (_: number, at: number): boolean => weights[at] > 0;
    return { lineups: fitting.filter(possible), chances: normalised(weights.filter(possible)), slipped };
  }

  beliefAt(steps: readonly Step[]): Belief {
    const { lineups, chances } = this.holdingAt(steps);
    return { placements: lineups.map((lineup) => this.placements[lineup]), chances };
  }

  attackChances(steps: readonly Step[], stage: Stage, placements: readonly Placement[]): number[] {
    const mixes = this.mixesAt(stage, seenIn(steps, ME));
    return placements.flatMap((placement) => {
      const start = mixes.startOf(this.placeOf(placement));
      return stage.moves.map((_, at) => mixes.chances[start + at]);
    });
  }

  /** `seen` are the cards that I have shown. */
  mixesAt(stage: Stage, seen: Placement): Mixes {
    const shown = seen.join();
    const key = `${stage.standing.join()} ${shown}`;
    const known = this.mixes.get(key);
    if (known) return known;
    const score = this.scorers.get(shown) ?? this.scorerFor(seen);
    this.scorers.set(shown, score);
    const image = mirrors.get(stage)!;
    const mixes = new Mixes(stage.moves.length, this.patterns[stage.standing[THEM]], (lineup) =>
      stage.moves.length === 1 ? [1] : favouring(score(image, this.placements[lineup]), this.habits.spread.attack),
    );
    this.mixes.set(key, mixes);
    return mixes;
  }

  private patternOf(placement: Placement, lanes: number): number {
    return lanesIn(lanes).reduce((pattern, lane) => pattern * this.decks[THEM].length + placement[lane], 0);
  }

  private placeOf(placement: Placement): number {
    return this.places[this.patternOf(placement, ALL_LANES)];
  }

  private overAllHands(scores: readonly number[]): Float64Array {
    const placed = new Float64Array(this.placements.length);
    const hands = subsetsOf(placesOf(this.decks[THEM]), HAND_SIZE);
    for (const hand of hands) {
      const options = placementsOf(hand).map((placement) => this.placeOf(placement));
      const chances = favouring(
        options.map((lineup) => scores[lineup]),
        this.habits.spread.lineup,
      );
      options.forEach((lineup, at) => (placed[lineup] += chances[at] / hands.length));
    }
    return placed;
  }

  /** The chance that it places each lineup and then attacks as it has. */
  private weigh(lineups: readonly number[], steps: readonly Step[], slip: number): number[] {
    const weights = lineups.map((lineup) => this.placed[lineup] + slip);
    steps.forEach(({ stage, move }, done) => {
      if (stage.mover === ME) return;
      const mixes = this.mixesAt(stage, seenIn(steps.slice(0, done), ME));
      const made = stage.moves.indexOf(move);
      lineups.forEach((lineup, at) => {
        if (weights[at] > 0) weights[at] *= mixes.chances[mixes.startOf(lineup) + made] + slip;
      });
    });
    return weights;
  }
}
