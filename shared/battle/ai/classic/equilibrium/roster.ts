import type { Triple } from '../../../content/card';
import { mapTriple } from '../../../rules/field';
import type { Placement } from '../model/position';
import { ALL_LANES, lanesIn } from '../model/stage';
import { indexes, type Indexes, type Key, type Kind, type Trio } from './indexes';
import type { Members } from './kinds';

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
