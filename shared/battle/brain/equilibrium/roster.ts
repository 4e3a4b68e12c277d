import type { Triple } from '../../card';
import { mapTriple } from '../../field';
import type { Placement } from '../model/position';
import { ALL_LANES, lanesIn } from '../model/stage';
import type { Kind } from './kinds';

/** The lineups of a roster that agree on all that the rival has seen. */
export class Group {
  private readonly partsByLane: (readonly Group[] | null)[] = [null, null, null];

  constructor(
    private readonly roster: Roster,
    readonly lineups: Int32Array,
  ) {}

  /** What the group falls into when a lane is shown. */
  parts(lane: number): readonly Group[] {
    return (this.partsByLane[lane] ??= this.split(lane));
  }

  private split(lane: number): readonly Group[] {
    const parts = this.roster.kinds[lane].map((): number[] => []);
    for (const lineup of this.lineups) parts[this.roster.kindAt[lane][lineup]].push(lineup);
    const filled = parts.filter((part) => part.length > 0);
    return filled.length === 1 ? [this] : filled.map((part) => new Group(this.roster, Int32Array.from(part)));
  }
}

/** Numbers the ways to fill some of the lanes. */
export interface Numbering {
  readonly count: number;
  /** By lineup. */
  readonly keys: Int32Array;
}

/** Where each lineup stands among those that look the same to the rival, and how many those are. */
export interface Ranking {
  readonly ranks: Int32Array;
  readonly sizes: Int32Array;
}

function isSameCard(a: Kind, b: Kind): boolean {
  return a.cards.length === 1 && b.cards.length === 1 && a.cards[0] === b.cards[0];
}

/** One side's possible lineups, as triples of kinds, numbered from 0. */
export class Roster {
  readonly size: number;
  /** By lane, then by lineup. */
  readonly kindAt: Triple<Int32Array>;
  /** True when every kind is a single card. */
  readonly lossless: boolean;
  /** By a mask of lanes. The rightmost lane changes fastest. */
  readonly numberings: readonly Numbering[];
  /** By the mask of face-down lanes. */
  readonly rankings: readonly Ranking[];
  readonly everyone: Group;
  private readonly kindOfCard: Triple<Int32Array>;
  private readonly shareOfCard: Triple<Float64Array>;
  private readonly lineupByKey: Int32Array;

  constructor(
    readonly kinds: Triple<readonly Kind[]>,
    deckSize: number,
  ) {
    const lineups: Placement[] = [];
    kinds[0].forEach((left, l) =>
      kinds[1].forEach((center, c) =>
        kinds[2].forEach((right, r) => {
          if (!isSameCard(left, center) && !isSameCard(left, right) && !isSameCard(center, right)) {
            lineups.push([l, c, r]);
          }
        }),
      ),
    );
    this.size = lineups.length;
    this.kindAt = mapTriple([0, 1, 2], (lane) => new Int32Array(lineups.map((lineup) => lineup[lane])));
    this.lossless = kinds.every((lane) => lane.every(({ cards }) => cards.length === 1));

    this.everyone = this.groupOf(lineups.keys());

    const masks = Array.from({ length: ALL_LANES + 1 }, (_, mask) => mask);
    this.numberings = masks.map((mask) => this.number(mask));
    this.rankings = masks.map((hidden) => this.rank(this.numberings[ALL_LANES & ~hidden]));
    this.lineupByKey = new Int32Array(this.numberings[ALL_LANES].count);
    this.numberings[ALL_LANES].keys.forEach((key, lineup) => (this.lineupByKey[key] = lineup));

    this.kindOfCard = mapTriple(kinds, () => new Int32Array(deckSize));
    this.shareOfCard = mapTriple(kinds, () => new Float64Array(deckSize));
    kinds.forEach((inLane, lane) =>
      inLane.forEach(({ cards, shares }, kind) =>
        cards.forEach((card, at) => {
          this.kindOfCard[lane][card] = kind;
          this.shareOfCard[lane][card] = shares[at];
        }),
      ),
    );
  }

  lineupOf(placement: Placement): number {
    let key = 0;
    for (let lane = 0; lane < 3; lane++) key = key * this.kinds[lane].length + this.kindOfCard[lane][placement[lane]];
    return this.lineupByKey[key];
  }

  /** The part of its lineup's weight that falls to these very cards. */
  shareOf([left, center, right]: Placement): number {
    return this.shareOfCard[0][left] * this.shareOfCard[1][center] * this.shareOfCard[2][right];
  }

  /** Sums the weights of real placements by lineup. */
  rangeOf(placements: readonly Placement[], weights: ArrayLike<number>): Float64Array {
    const range = new Float64Array(this.size);
    placements.forEach((placement, at) => (range[this.lineupOf(placement)] += weights[at]));
    return range;
  }

  groupOf(lineups: Iterable<number>): Group {
    return new Group(this, Int32Array.from(new Set(lineups)));
  }

  private number(mask: number): Numbering {
    const keys = new Int32Array(this.size);
    let count = 1;
    for (const lane of lanesIn(mask)) {
      const radix = this.kinds[lane].length;
      for (let lineup = 0; lineup < this.size; lineup++)
        keys[lineup] = keys[lineup] * radix + this.kindAt[lane][lineup];
      count *= radix;
    }
    return { count, keys };
  }

  private rank({ count, keys }: Numbering): Ranking {
    const counts = new Int32Array(count);
    const ranks = keys.map((key) => counts[key]++);
    return { ranks, sizes: keys.map((key) => counts[key]) };
  }
}
