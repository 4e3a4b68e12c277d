import type { History, Trio } from './indexes';
import { MOST_KINDS } from './kinds';
import { MOST_MOVES } from './plan';

/** A mix for each history and trio. As objects, so many would swell the heap and be slow to load. */
export interface AttackBook {
  /** By `entryOf`, in ascending order. */
  readonly entries: Float64Array;
  /** For each entry: where its mix starts in `chances` or, as most are sure of one move, `~move`. */
  readonly starts: Int32Array;
  readonly chances: Float64Array;
}

/** By the number of moves, then by the move. */
export const SURE_MIXES = Array.from({ length: MOST_MOVES + 1 }, (_, length) =>
  Array.from({ length }, (_, sure) => Array.from({ length }, (_, move) => Number(move === sure))),
);

function entryOf(history: History, trio: Trio): number {
  return history * MOST_KINDS * MOST_KINDS * MOST_KINDS + trio;
}

/** The place of the first entry that is not below `entry`. */
function placeOf(entries: Float64Array, entry: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle] < entry) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Takes each history and trio once, in any order. */
export class AttackWriter {
  private readonly entries: number[] = [];
  private readonly starts: number[] = [];
  private readonly chances: number[] = [];

  add(history: History, trio: Trio, mix: readonly number[]): void {
    const sure = mix.indexOf(1);
    this.entries.push(entryOf(history, trio));
    this.starts.push(sure < 0 ? this.chances.length : ~sure);
    if (sure < 0) this.chances.push(...mix);
  }

  finish(): AttackBook {
    const entries = new Float64Array(this.entries).sort();
    const starts = new Int32Array(entries.length);
    this.entries.forEach((entry, at) => (starts[placeOf(entries, entry)] = this.starts[at]));
    return { entries, starts, chances: new Float64Array(this.chances) };
  }
}

/** Undefined where the book has no mix. */
export function mixIn(book: AttackBook, history: History, trio: Trio, moves: number): readonly number[] | undefined {
  const entry = entryOf(history, trio);
  const place = placeOf(book.entries, entry);
  if (book.entries[place] !== entry) return undefined;
  const start = book.starts[place];
  if (start < 0) return SURE_MIXES[moves][~start];
  return SURE_MIXES[moves][0].map((_, move) => book.chances[start + move]);
}
