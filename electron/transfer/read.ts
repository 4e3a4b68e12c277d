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
/** For the lists that grow with play, of the profile and one game together: the longest chart and the longest log. */
const MAX_LONG_ITEMS = 2_500_000;
/** For any other list or object. */
const MAX_ITEMS = 2000;
/** The most that is built at once, white space aside. An export's longest piece, its profile, has some 70,000. */
const MAX_PIECE_LENGTH = 250_000;
const CHUNK_BYTES = 128 * 1024;
/** Each report is painted, on a core that the import could use. */
const REPORTS = 20;

const LONG_LISTS = ['collectionSizes', 'log', 'puzzles', 'tries'] as const;

/** An item of a long list, kept as JSON until it is needed, which takes the least memory. */
class Packed {
  constructor(readonly json: string) {}
}

export const unpacked = (item: unknown): unknown => (item instanceof Packed ? JSON.parse(item.json) : item);
export const jsonOf = (item: unknown): string => (item instanceof Packed ? item.json : JSON.stringify(item));

/** One of the long lists of the profile or of a game. Its items may be packed. */
export function listIn(holder: unknown, name: (typeof LONG_LISTS)[number]): readonly unknown[] {
  const list: unknown = Reflect.get(Object(holder) as object, name);
  return Array.isArray(list) ? list : [];
}

function isWithinLimits(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  if (depth > MAX_DEPTH || items.length > MAX_ITEMS) return false;
  return items.every((item) => isWithinLimits(item, depth + 1));
}

/** The game on a line as an export writes it. `JSON.parse` builds it in a quarter of the time that tokens take. */
function wholeGameOn(line: string): unknown {
  if (!line.startsWith('{"kind"') || !line.endsWith('},\n') || line.length > MAX_PIECE_LENGTH) return undefined;
  try {
    const game: unknown = JSON.parse(line.slice(0, -2));
    return isWithinLimits(game, 3) ? game : undefined;
  } catch {
    return undefined;
  }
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
  private readonly assembler = new Assembler<unknown[]>();
  /** By depth, how many items the list or object that is open there has had. */
  private readonly counts = [0];
  private length = 0;
  private readonly longItems = { profile: 0, game: 0 };
  /** The open list of games, and the open long list. An item of either is measured apart from those before it. */
  private readonly lists: { readonly depth: number; readonly lengthBefore: number; readonly isOfGames: boolean }[] = [];

  constructor(private readonly onGame: (game: unknown, index: number) => void) {}

  /** What has been read of the file, without its games. */
  get root(): Record<string, unknown> {
    return (this.assembler.stack[0] ?? this.assembler.current ?? {}) as Record<string, unknown>;
  }

  get isBetweenGames(): boolean {
    return this.assembler.depth === 2 && this.lists.length === 1;
  }

  add(token: Token): void {
    const { assembler, counts, lists, longItems } = this;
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
    if (depth < (lists.at(-1)?.depth ?? 0)) lists.pop();
    const list = lists.at(-1);
    const items = assembler.current as unknown[];
    if (depth === list?.depth) {
      this.length = list.lengthBefore;
      if (list.isOfGames) return this.addGame(items.pop());
      items.push(new Packed(JSON.stringify(items.pop())));
      counts[depth]++;
      longItems[lists.length > 1 ? 'game' : 'profile']++;
      if (longItems.profile + longItems.game > MAX_LONG_ITEMS) throw this.tooLong();
    } else if (++counts[depth] > MAX_ITEMS) throw this.tooLong();
  }

  addGame(game: unknown): void {
    // A newer release's games would all be faults.
    if ('format' in this.root && 'version' in this.root) checkVersion(this.root);
    this.onGame(game, this.counts[2]++);
    this.sinceLastGame = this.longItems.game = 0;
  }

  tooLong(): RefusalError {
    const { path: outer, key } = this.assembler;
    // The games that were handed on leave no trace in the path.
    const path = [...outer, key ?? []]
      .flat()
      .map((step, at) => (typeof step === 'number' ? this.counts[at + 1] : step));
    const fault = { place: placeOf(path), cause: 'it is longer than in any export', problem: 'too-long' };
    return new RefusalError('import-impossible', fault);
  }

  private beginList(): void {
    const { depth, key, stack } = this.assembler;
    const isOfGames = depth === 1 && key === 'games';
    const mayBeLong = depth === 2 ? stack[1] === 'profile' : depth === 3 && this.lists.length === 1;
    if (isOfGames || (mayBeLong && LONG_LISTS.some((name) => name === key))) {
      this.lists.push({ depth: depth + 1, lengthBefore: this.length, isOfGames });
    }
  }
}

function checkVersion({ format, version }: Record<string, unknown>): void {
  if (format !== EXPORT_FORMAT) throw new RefusalError('import-wrong-file');
  if (Number(version) > EXPORT_VERSION) throw new RefusalError('import-newer');
}

/** Each ends with its line break, unless it is the last, or a piece of a very long one. */
function* linesOf(descriptor: number, onRead: (bytes: number) => void): Generator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const buffer = Buffer.alloc(CHUNK_BYTES);
  let text = '';
  for (let size, read = 0; (size = readSync(descriptor, buffer)) > 0; onRead((read += size))) {
    try {
      text += decoder.decode(buffer.subarray(0, size), { stream: true });
    } catch {
      throw new RefusalError('import-not-utf8');
    }
    let from = 0;
    for (let to; (to = text.indexOf('\n', from) + 1) > 0; from = to) yield text.slice(from, to);
    if (from === 0) yield text;
    text = from === 0 ? '' : text.slice(from);
  }
  yield text;
}

/** Streams an export's games past `onGame`, in whatever order its fields are, and then returns the rest of it. */
export function readExport(
  file: string,
  onGame: (game: unknown, index: number) => void,
  onProgress: (fraction: number) => void,
): Record<string, unknown> {
  const { size } = statSync(file);
  checkImportSize(size);
  const builder = new ExportBuilder(onGame);
  const parse = jsonParser({ streamValues: false, maxPackedLength: MAX_PIECE_LENGTH, maxDepth: Infinity });
  let line = 1;
  let opening: string | undefined;
  let reported = 0;

  function onRead(bytes: number): void {
    const due = Math.floor((REPORTS * bytes) / size);
    if (due > reported) onProgress((reported = due) / REPORTS);
  }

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
      let mayBeginGame = false;
      // The parser gives no position with an error, so it gets a line at a time.
      for (const text of linesOf(descriptor, onRead)) {
        checkImportSize((builder.sinceLastGame += text.length), MAX_RECORD_LENGTH);
        if ((opening ??= text.trimStart().at(0)) && opening !== '{') break;
        const game = mayBeginGame && builder.isBetweenGames ? wholeGameOn(text) : undefined;
        if (game) builder.addGame(game);
        else feed(text);
        mayBeginGame = text.endsWith(',\n');
        if (text.endsWith('\n')) line++;
      }
    });
    if (opening === '{') feed(none);
  } catch (error) {
    // A file of another kind, or a newer one, is told as such and not by its first fault.
    if (error instanceof RefusalError && error.refusal.code === 'import-impossible') checkVersion(builder.root);
    throw error;
  }
  checkVersion(builder.root);
  return builder.root;
}
