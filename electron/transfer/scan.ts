import { statSync } from 'node:fs';
import { RefusalError } from '@shared/core/result';
import { withFile } from '../storage/files';
import { textOf } from './decode';
import { LONG_LISTS, MAX_IMPORT_BYTES, MAX_ITEMS, MAX_PIECE_LENGTH, MAX_RECORD_BYTES } from './format';
import { JsonWalker, type Listener } from './json-walker';
import { Part, tooLong } from './part';

export interface Visitor {
  /** Any field of the file but its list of games, in whatever order the file has them. */
  onField?(name: string, part: Part): void;
  onGame(part: Part, index: number): void;
  onProgress(fraction: number): void;
}

/** The items of a long list that are built at once. */
const BATCH_ITEMS = 100;

export function checkImportSize(bytes: number, limit = MAX_IMPORT_BYTES): void {
  if (bytes > limit) throw new RefusalError('import-too-large', { limit });
}

/** The rest of a list, which is kept out of its part's text. */
interface Tail {
  /** That of its items. */
  readonly depth: number;
  /** Null if no export has so long a list here, and the items are dropped. */
  readonly batches: string[] | null;
  readonly head: string;
  readonly headWeight: number;
}

/** Cuts an export's text into parts, and those into pieces that are small enough to build whatever they hold. */
class Cutter implements Listener {
  hasGames = false;
  private readonly walker = new JsonWalker(this);
  private games = 0;
  private part = new Part();
  /** Zero between parts. */
  private partDepth = 0;
  private sinceLastPart = 0;
  private tail: Tail | null = null;
  /** The current piece: its text from earlier chunks, its start in this one, and the walker's weight at its start. */
  private held = '';
  private from = 0;
  private startWeight = 0;

  constructor(private readonly visitor: Visitor) {}

  feed(chunk: string): void {
    const { walker } = this;
    walker.feed(chunk);
    if (walker.unread.length > MAX_PIECE_LENGTH) throw tooLong(walker.place());
    const isKept = this.partDepth > 0 && this.tail?.batches !== null;
    this.held = isKept ? this.take(walker.text.length - walker.unread.length) : '';
    this.from = 0;
    checkImportSize(this.sinceLastPart, MAX_RECORD_BYTES);
    this.sinceLastPart += chunk.length;
  }

  finish(): void {
    this.walker.finish();
  }

  begin(at: number): void {
    const { walker } = this;
    if (this.partDepth > 0 || walker.depth === 0) return;
    if (walker.depth === 1 && walker.text[at] === '[' && walker.keyAt(0) === 'games') {
      this.hasGames = true;
      return;
    }
    this.part = new Part();
    this.partDepth = walker.depth;
    this.startPiece(at, '', 0);
  }

  end(at: number): void {
    const { walker, tail } = this;
    const { depth } = walker;
    if (this.partDepth === 0) return;
    if (tail && depth < tail.depth) this.endTail(tail, at - 1);
    else if (tail?.batches === null) return;
    if (walker.weightAt(at) - this.startWeight > MAX_PIECE_LENGTH) throw tooLong(walker.place());
    const count = walker.indexes[depth - 1] + 1;
    if (depth === this.partDepth) this.endPart(at);
    else if (count % BATCH_ITEMS === 0) this.cut(at, count);
  }

  /** The current piece up to this position. */
  private take(at: number): string {
    return this.held + this.walker.text.slice(this.from, at);
  }

  private startPiece(at: number, held: string, weight: number): void {
    this.held = held;
    this.from = at;
    this.startWeight = this.walker.weightAt(at) - weight;
  }

  private endPart(at: number): void {
    const { walker, part, visitor } = this;
    part.text = this.take(at);
    this.partDepth = this.sinceLastPart = 0;
    if (walker.depth === 2) return visitor.onGame(part, this.games++);
    if (walker.indexes[0] >= MAX_ITEMS) throw tooLong(walker.place());
    visitor.onField?.(walker.keyAt(0)!, part);
  }

  /** After so many items of a list, or fields of an object. */
  private cut(at: number, count: number): void {
    const { walker, part, tail } = this;
    const { depth } = walker;
    if (depth === tail?.depth) {
      tail.batches?.push(this.take(at));
      return this.startPiece(at, '', 0);
    }
    const isList = walker.keyAt(depth - 1) === null;
    const name = depth === this.partDepth + 2 && walker.keyAt(depth - 2);
    if (isList && name && LONG_LISTS.includes(`${walker.keyAt(0)}.${name}`)) {
      return this.startTail(at, (part.tails[name] = []));
    }
    if (count < MAX_ITEMS) return;
    part.excess ??= tooLong(walker.place(depth - 1));
    // A list's first items may well show a plainer fault, so they are kept.
    if (!isList || tail) throw part.excess;
    this.startTail(at, null);
  }

  private startTail(at: number, batches: string[] | null): void {
    const { walker } = this;
    this.tail = {
      depth: walker.depth,
      batches,
      head: this.take(at),
      headWeight: walker.weightAt(at) - this.startWeight,
    };
    this.startPiece(at, '', 0);
  }

  private endTail({ batches, head, headWeight }: Tail, at: number): void {
    batches?.push(this.take(at));
    this.tail = null;
    this.startPiece(at, head, headWeight);
  }
}

/** Streams an export past a visitor, holding one game at a time. Returns whether it has a list of games. */
export function scanExport(file: string, visitor: Visitor): boolean {
  const { size } = statSync(file);
  checkImportSize(size);
  const cutter = new Cutter(visitor);
  withFile(file, 'r', (descriptor) => {
    for (const { text, bytesRead } of textOf(descriptor)) {
      cutter.feed(text);
      visitor.onProgress(bytesRead / size);
    }
  });
  cutter.finish();
  return cutter.hasGames;
}
