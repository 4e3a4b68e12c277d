import { readSync, statSync } from 'node:fs';
import { getManyValues, isMany, none } from 'stream-chain/core';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { RefusalError } from '@shared/core/result';
import { withFile } from '../storage/files';
import { EXPORT_FORMAT, EXPORT_VERSION } from './format';

/** 100,000 games take a few hundred MB, and some five times that once an editor has indented them. */
export const MAX_IMPORT_BYTES = 4 * 1024 ** 3;
/** For one game, or for all of the file that is not games. */
const MAX_RECORD_LENGTH = 128 * 1024 ** 2;
/** About three times the depth of an export. */
const MAX_DEPTH = 32;
/** For the lists that grow with play. A file of the largest size has about this many points in its chart. */
const MAX_LONG_ITEMS = 2_000_000;
/** For any other list or object. */
const MAX_ITEMS = 2000;
/** The most that is built at once, white space aside. An export's longest piece, its profile, has some 70,000. */
const MAX_PIECE_LENGTH = 250_000;
const CHUNK_BYTES = 64 * 1024;

const LONG_LISTS = ['collectionSizes', 'log', 'puzzles', 'tries'] as const;

/** The profile, or one game. Its long lists are left as JSON, an item a text, which takes the least memory. */
export interface Entry {
  readonly value: unknown;
  readonly lists: Partial<Record<(typeof LONG_LISTS)[number], string[]>>;
}

export function checkImportSize(bytes: number, limit = MAX_IMPORT_BYTES): void {
  if (bytes > limit) throw new RefusalError('import-too-large', { limit });
}

/** As `games[3].log`. */
export function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return steps.join('').slice(1, 200);
}

/** Builds a file's values from its tokens, within the limits, and hands each game on as soon as it is whole. */
class ExportBuilder {
  /** The text that has come since the last game. */
  sinceLastGame = 0;
  readonly lists: Entry['lists'] = {};
  private readonly assembler = new Assembler<Record<string, unknown>>();
  private gameLists: Entry['lists'] = {};
  /** By depth, how many items the list or object that is open there has had. */
  private readonly counts = [0];
  private length = 0;
  /** The open list of games, and the open long list. An item of either is measured apart from all around it. */
  private readonly taking: { readonly depth: number; readonly lengthBefore: number; take(item: unknown): void }[] = [];

  constructor(private readonly onGame: (game: Entry, index: number) => void) {}

  /** What has been read of the file, without its games. */
  get root(): Record<string, unknown> {
    return (this.assembler.stack[0] ?? this.assembler.current ?? {}) as Record<string, unknown>;
  }

  add(token: Token): void {
    const { assembler, counts, taking } = this;
    this.length += 'value' in token && typeof token.value === 'string' ? token.value.length + 1 : 1;
    if (this.length > MAX_PIECE_LENGTH) throw this.tooLong();
    if (token.name === 'startArray') this.beginList();
    assembler.consume(token);
    if (token.name === 'keyValue') return;
    const { depth } = assembler;
    if (token.name === 'startArray' || token.name === 'startObject') {
      if (depth > MAX_DEPTH) throw new RefusalError('import-too-deep', { limit: MAX_DEPTH });
      counts[depth] = 0;
      return;
    }
    if (depth < (taking.at(-1)?.depth ?? 0)) taking.pop();
    const list = taking.at(-1);
    if (depth === list?.depth) {
      list.take((assembler.current as unknown as unknown[]).pop());
      this.length = list.lengthBefore;
    }
    if (++counts[depth] > MAX_ITEMS && depth !== list?.depth) throw this.tooLong();
  }

  tooLong(): RefusalError {
    const { path: outer, key } = this.assembler;
    // The items of a list that are taken out leave no trace in the path.
    const path = [...outer, key ?? []]
      .flat()
      .map((step, at) => (typeof step === 'number' ? this.counts[at + 1] : step));
    const fault = { place: placeOf(path), cause: 'it is longer than in any export', problem: 'too-long' };
    return new RefusalError('import-impossible', fault);
  }

  private beginList(): void {
    const { depth, key, stack } = this.assembler;
    const list = { depth: depth + 1, lengthBefore: this.length };
    if (depth === 1 && key === 'games') this.taking.push({ ...list, take: (value) => this.endGame(value) });
    const name = LONG_LISTS.find((each) => each === key);
    const isOfProfile = depth === 2 && stack[1] === 'profile';
    if (!name || !(isOfProfile || (depth === 3 && this.taking.length === 1))) return;
    const items: string[] = [];
    (isOfProfile ? this.lists : this.gameLists)[name] = items;
    const take = (item: unknown): void => {
      if (items.push(JSON.stringify(item)) > MAX_LONG_ITEMS) throw this.tooLong();
    };
    this.taking.push({ ...list, take });
  }

  private endGame(value: unknown): void {
    // A newer release's games would all be faults.
    if ('format' in this.root && 'version' in this.root) checkVersion(this.root);
    this.onGame({ value, lists: this.gameLists }, this.counts[2]);
    this.gameLists = {};
    this.sinceLastGame = 0;
  }
}

function checkVersion({ format, version }: Record<string, unknown>): void {
  if (format !== EXPORT_FORMAT) throw new RefusalError('import-wrong-file');
  if (Number(version) > EXPORT_VERSION) throw new RefusalError('import-newer');
}

function* chunksOf(descriptor: number, onRead: (bytes: number) => void): Generator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const buffer = Buffer.alloc(CHUNK_BYTES);
  for (let size, read = 0; (size = readSync(descriptor, buffer)) > 0; onRead((read += size))) {
    try {
      yield decoder.decode(buffer.subarray(0, size), { stream: true });
    } catch {
      throw new RefusalError('import-not-utf8');
    }
  }
}

/** Streams an export's games past `onGame`, in whatever order its fields are, and then returns its profile. */
export function readExport(
  file: string,
  onGame: (game: Entry, index: number) => void,
  onProgress: (fraction: number) => void,
): Entry {
  const { size } = statSync(file);
  checkImportSize(size);
  const builder = new ExportBuilder(onGame);
  const parse = jsonParser({ streamValues: false, maxPackedLength: MAX_PIECE_LENGTH, maxDepth: Infinity });
  let line = 1;
  let opening: string | undefined;

  function feed(text: string | typeof none): void {
    let tokens;
    try {
      tokens = parse(text as string);
    } catch (error) {
      if (error instanceof RangeError) throw builder.tooLong();
      throw new RefusalError(text === none ? 'import-cut-off' : 'import-not-json', { line, cause: String(error) });
    }
    if (isMany(tokens)) for (const token of getManyValues(tokens)) builder.add(token);
  }

  try {
    withFile(file, 'r', (descriptor) => {
      for (const chunk of chunksOf(descriptor, (bytes) => onProgress(bytes / size))) {
        checkImportSize((builder.sinceLastGame += chunk.length), MAX_RECORD_LENGTH);
        if ((opening ??= chunk.trimStart().at(0)) && opening !== '{') break;
        // The parser gives no position with an error, so it gets a line at a time.
        for (let from = 0, to; from < chunk.length; from = to) {
          to = chunk.indexOf('\n', from) + 1 || chunk.length;
          feed(chunk.slice(from, to));
          if (chunk[to - 1] === '\n') line++;
        }
      }
    });
    if (opening === '{') feed(none);
  } catch (error) {
    // A file of another kind, or a newer one, is told as such and not by its first fault.
    if (error instanceof RefusalError && error.refusal.code === 'import-impossible') checkVersion(builder.root);
    throw error;
  }
  checkVersion(builder.root);
  return { value: builder.root.profile, lists: builder.lists };
}
