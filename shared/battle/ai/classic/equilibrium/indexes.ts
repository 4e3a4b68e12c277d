/**
 * The solver keeps everything in typed arrays, so all its indexes are numbers. These types keep them apart.
 * docs/battle-opponents.md has the glossary and a map of the files.
 */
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
