import { sumOf } from '../../../../core/numbers';
import type { Card, Triple } from '../../../content/card';
import { mapTriple } from '../../../rules/field';
import { usableStrength, type Placement } from '../model/position';
import { bySeat, ME, otherSeat, THEM, type Decks, type Pair, type Seat } from '../model/seats';
import { ALL_LANES, lanesIn, MEETINGS } from '../model/stage';
import { decay, normalised } from '../model/strategy';

/** The solver keeps everything in typed arrays, so all its indexes are numbers. These types keep them apart. */
declare const brand: unique symbol;
type Index<Name extends string> = number & { readonly [brand]: Name };

/** One of the kinds of card that a seat has for one lane. */
export type Kind = Index<'kind'>;

/** A kind for each of a seat's three lanes. */
export type Trio = Index<'trio'>;

/** A kind for each of some of a seat's lanes. */
export type Key = Index<'key'>;

/** A place in the tree's `links` where a node starts. */
export type Node = Index<'node'>;

/** A place in the tree's `links` where the children of one move start. */
export type Fork = Index<'fork'>;

/** A place in the tree's `cells` where one trio's choice at one node starts. */
export type Choice = Index<'choice'>;

/** All the clashes so far, by kinds, as one number. */
export type History = Index<'history'>;

/** An `Int32Array` that is read at one type of index and holds another. */
export type Indexes<At extends number, Held extends number> = Record<At, Held> & { readonly length: number };

export function indexes<At extends number, Held extends number>(held: ArrayLike<number> | number): Indexes<At, Held> {
  const array = typeof held === 'number' ? new Int32Array(held) : new Int32Array(held);
  return array as unknown as Indexes<At, Held>;
}

/** A `Float64Array` with a number for each trio of one seat. */
export type PerTrio = Record<Trio, number> & {
  readonly length: number;
  fill(value: number): void;
  forEach(visit: (value: number, trio: Trio) => void): void;
};

export function perTrio(size: number): PerTrio {
  return new Float64Array(size) as unknown as PerTrio;
}

/** A deck of up to this many cards is solved card by card. */
export const MOST_KINDS = 11;

/** The cards of one kind, which the solver does not tell apart in a lane. In a small deck each card is a kind. */
export interface Members {
  readonly cards: readonly number[];
  /** How likely each of `cards` is, given the kind. */
  readonly shares: readonly number[];
}

/** How often each card of a deck is thought to stand in each lane. Never zero. */
type Usage = Triple<readonly number[]>;

/** In points of card value. */
const USAGE_SPREAD = 6;

function usageOf(deck: readonly Card[]): Usage {
  return mapTriple([0, 1, 2], (lane) => {
    const strengths = deck.map((card) => usableStrength(card, lane));
    const best = Math.max(...strengths);
    return strengths.map((strength) => decay((best - strength) / USAGE_SPREAD));
  });
}

interface Cluster {
  readonly cards: readonly number[];
  readonly weight: number;
  readonly traits: readonly number[];
}

/** Ward's criterion: the weighted spread that merging two clusters adds. */
function mergeCost(a: Cluster, b: Cluster): number {
  let distance = 0;
  for (let at = 0; at < a.traits.length; at++) {
    const difference = a.traits[at] - b.traits[at];
    distance += difference * difference;
  }
  return (distance * a.weight * b.weight) / (a.weight + b.weight);
}

function mergeClosest(clusters: Cluster[]): void {
  let [first, second, least] = [0, 1, Infinity];
  for (let a = 0; a < clusters.length; a++) {
    for (let b = a + 1; b < clusters.length; b++) {
      const cost = mergeCost(clusters[a], clusters[b]);
      if (cost < least) [first, second, least] = [a, b, cost];
    }
  }
  const [b] = clusters.splice(second, 1);
  const a = clusters[first];
  const weight = a.weight + b.weight;
  const traits = a.traits.map((trait, at) => (trait * a.weight + b.traits[at] * b.weight) / weight);
  clusters[first] = { cards: [...a.cards, ...b.cards], weight, traits };
}

/** A card's chance in each clash that it can have in a lane, against what the rival is likely to have there. */
function traitsOf(
  tables: readonly Float64Array[],
  usages: Pair<Usage>,
  seat: Seat,
  lane: number,
  card: number,
): number[] {
  const theirDeckSize = usages[THEM][0].length;
  const rival = otherSeat(seat);
  return MEETINGS.filter(({ lanes }) => lanes[seat] === lane).map(({ id, lanes }) => {
    const usage = usages[rival][lanes[rival]];
    let sum = 0;
    for (let other = 0; other < usage.length; other++) {
      sum += usage[other] * tables[id][seat === ME ? card * theirDeckSize + other : other * theirDeckSize + card];
    }
    return sum / sumOf(usage);
  });
}

/** Sorts each lane's cards into at most `most` kinds, merging first those that are rare and fight alike. */
export function kindsOf(
  decks: Decks,
  tables: readonly Float64Array[],
  seat: Seat,
  most: number,
): Triple<readonly Members[]> {
  const usages = bySeat((holder) => usageOf(decks[holder]));
  return mapTriple([0, 1, 2], (lane) => {
    const usage = usages[seat][lane];
    const clusters = usage.map((weight, card): Cluster => ({
      cards: [card],
      weight,
      traits: traitsOf(tables, usages, seat, lane, card),
    }));
    while (clusters.length > most) mergeClosest(clusters);
    return clusters.map(({ cards }) => ({ cards, shares: normalised(cards.map((card) => usage[card])) }));
  });
}

/** Trios that agree on all that the rival has seen. */
export class Group {
  private readonly partsByLane: (readonly Group[] | null)[] = [null, null, null];

  constructor(
    private readonly roster: Roster,
    readonly trios: readonly Trio[],
  ) {}

  /** What the group falls into when a lane is shown. */
  parts(lane: number): readonly Group[] {
    return (this.partsByLane[lane] ??= this.split(lane));
  }

  private split(lane: number): readonly Group[] {
    const parts = this.roster.kinds[lane].map((): Trio[] => []);
    for (const trio of this.trios) parts[this.roster.kindAt[lane][trio]].push(trio);
    const filled = parts.filter((part) => part.length > 0);
    return filled.length === 1 ? [this] : filled.map((part) => new Group(this.roster, part));
  }
}

/** Numbers the ways to fill some of the lanes. The rightmost lane changes fastest. */
export interface Numbering {
  readonly count: number;
  readonly keyOf: Indexes<Trio, Key>;
  /** The trio that has these kinds, and kind 0 in the other lanes. */
  readonly trioOf: Indexes<Key, Trio>;
}

/** One seat's lineups, as the solver sees them. */
export class Roster {
  /** Counts the trios that would need one card twice, too. */
  readonly size: number;
  readonly kindAt: Triple<Indexes<Trio, Kind>>;
  /** By a mask of lanes. */
  readonly numberings: readonly Numbering[];
  /** By lane, then by card. */
  readonly kindOf: Triple<readonly Kind[]>;
  private readonly radix: number;

  /** Every lane has the same number of kinds. */
  constructor(readonly kinds: Triple<readonly Members[]>) {
    this.radix = kinds[0].length;
    this.size = this.radix * this.radix * this.radix;
    const strides: Triple<number> = [this.radix * this.radix, this.radix, 1];
    const trios = Array.from({ length: this.size }, (_, trio) => trio);
    this.kindAt = mapTriple(strides, (stride) => indexes(trios.map((trio) => Math.floor(trio / stride) % this.radix)));
    this.numberings = Array.from({ length: ALL_LANES + 1 }, (_, mask) => this.number(mask, strides));
    this.kindOf = mapTriple(kinds, (inLane) => {
      const kindOf: Kind[] = [];
      inLane.forEach(({ cards }, kind) => cards.forEach((card) => (kindOf[card] = kind as Kind)));
      return kindOf;
    });
  }

  trioOf([left, center, right]: Placement): Trio {
    const { kindOf, radix } = this;
    return ((kindOf[0][left] * radix + kindOf[1][center]) * radix + kindOf[2][right]) as Trio;
  }

  private number(mask: number, strides: Triple<number>): Numbering {
    const lanes = lanesIn(mask);
    const count = lanes.reduce((ways) => ways * this.radix, 1);
    const keyOf = indexes<Trio, Key>(this.size);
    const trioOf = indexes<Key, Trio>(count);
    for (let trio = 0 as Trio; trio < this.size; trio++) {
      let [key, least] = [0, 0];
      for (let at = 0; at < lanes.length; at++) {
        const kind = this.kindAt[lanes[at]][trio];
        key = key * this.radix + kind;
        least += kind * strides[lanes[at]];
      }
      keyOf[trio] = key as Key;
      trioOf[key as Key] = least as Trio;
    }
    return { count, keyOf, trioOf };
  }
}
