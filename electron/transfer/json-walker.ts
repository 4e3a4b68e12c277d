import { RefusalError } from '@shared/core/result';
import { MAX_IMPORT_DEPTH } from './format';

/** Each is given a position in the walker's `text`. While it runs, the walker's path leads to the value in question. */
export interface Listener {
  begin(at: number): void;
  end(at: number): void;
}

type Expecting = 'value' | 'value or close' | 'key' | 'key or close' | 'colon' | 'comma or close' | 'nothing';

const [QUOTE, COLON, COMMA, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST, SPACE, TAB, RETURN, NEWLINE] = Array.from(
  '":,{}[] \t\r\n',
  (character) => character.charCodeAt(0),
);

/** As much of a string as is sound, without its closing quote. */
const STRING = /"(?:[ !#-[\]-\uFFFF]+|\\["\\/bfnrt]|\\u[\dA-Fa-f]{4})*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
/** The length of `\u0000`. With less than this left after a token, the next chunk may still complete or extend it. */
const LOOKAHEAD = 6;
const WAIT = -1;
const EXCERPT_LENGTH = 24;

/**
 * Checks the syntax of a JSON object that arrives in chunks, and tells where each value begins and ends.
 * It builds no values, so a hostile file costs it no memory.
 */
export class JsonWalker {
  /** The latest chunk, after whatever was unread of the one before. */
  text = '';
  /** The start of a token that the chunk cut short. */
  unread = '';
  /** How many lists and objects are open. */
  depth = 0;
  /** By level, the number of the current item or field. */
  readonly indexes = new Array<number>(MAX_IMPORT_DEPTH).fill(0);
  /** By level, the current field's name as it is written, or null in a list. */
  private readonly keys = new Array<string | null>(MAX_IMPORT_DEPTH).fill(null);
  private expecting: Expecting = 'value';
  private offset = 0;
  private blanks = 0;
  private line = 1;
  private isLast = false;

  constructor(private readonly listener: Listener) {}

  feed(chunk: string): void {
    this.offset += this.text.length - this.unread.length;
    const text = (this.text = this.unread + chunk);
    let at = 0;
    for (let next; at < text.length && (next = this.step(text, at)) !== WAIT;) at = next;
    this.unread = text.slice(at);
  }

  finish(): void {
    this.isLast = true;
    this.feed('');
    if (this.expecting !== 'nothing') throw this.cutOff();
  }

  /** How many characters of the file precede this position, white space aside. */
  weightAt(at: number): number {
    return this.offset + at - this.blanks;
  }

  /** Null in a list. */
  keyAt(level: number): string | null {
    const written = this.keys[level];
    if (!written) return written;
    return written.includes('\\') ? (JSON.parse(written) as string) : written.slice(1, -1);
  }

  /** As `games[3].log`. */
  place(depth = this.depth): string {
    const steps = this.indexes.slice(0, depth).map((index, level) => {
      const key = this.keyAt(level);
      return key === null ? `[${index}]` : `.${key}`;
    });
    return steps.join('').slice(1);
  }

  /** Takes one token, and gives the position after it. */
  private step(text: string, at: number): number {
    const code = text.charCodeAt(at);
    if (code === SPACE || code === NEWLINE || code === RETURN || code === TAB) {
      this.blanks++;
      if (code === NEWLINE) this.line++;
      return at + 1;
    }
    switch (this.expecting) {
      case 'comma or close':
        return code === COMMA ? this.comma(at) : this.close(code, at);
      case 'colon':
        if (code !== COLON) throw this.stray(at);
        this.expecting = 'value';
        return at + 1;
      case 'key or close':
        return code === CLOSE_OBJECT ? this.close(code, at) : this.key(code, at);
      case 'key':
        return this.key(code, at);
      case 'value or close':
        return code === CLOSE_LIST ? this.close(code, at) : this.value(code, at);
      case 'value':
        return this.value(code, at);
      case 'nothing':
        throw this.stray(at);
    }
  }

  private comma(at: number): number {
    const level = this.depth - 1;
    this.indexes[level]++;
    this.expecting = this.keys[level] === null ? 'value' : 'key';
    return at + 1;
  }

  private key(code: number, at: number): number {
    if (code !== QUOTE) throw this.stray(at);
    const end = this.endOfString(at);
    if (end === WAIT) return WAIT;
    this.keys[this.depth - 1] = this.text.slice(at, end);
    this.expecting = 'colon';
    return end;
  }

  private value(code: number, at: number): number {
    if (code === OPEN_OBJECT || code === OPEN_LIST) return this.open(code, at);
    const end = code === QUOTE ? this.endOfString(at) : this.endOfScalar(at);
    if (end === WAIT) return WAIT;
    if (this.depth === 0) throw new RefusalError('import-wrong-file');
    this.listener.begin(at);
    return this.ended(end);
  }

  private open(code: number, at: number): number {
    const isList = code === OPEN_LIST;
    if (this.depth === 0 && isList) throw new RefusalError('import-wrong-file');
    if (this.depth === MAX_IMPORT_DEPTH) throw new RefusalError('import-too-deep', { limit: MAX_IMPORT_DEPTH });
    this.listener.begin(at);
    this.keys[this.depth] = isList ? null : '';
    this.indexes[this.depth++] = 0;
    this.expecting = isList ? 'value or close' : 'key or close';
    return at + 1;
  }

  private close(code: number, at: number): number {
    if (code !== (this.keys[this.depth - 1] === null ? CLOSE_LIST : CLOSE_OBJECT)) throw this.stray(at);
    this.depth--;
    return this.ended(at + 1);
  }

  private ended(end: number): number {
    this.expecting = this.depth === 0 ? 'nothing' : 'comma or close';
    this.listener.end(end);
    return end;
  }

  private endOfString(at: number): number {
    STRING.lastIndex = at;
    STRING.test(this.text);
    const end = STRING.lastIndex;
    if (end < this.text.length && this.text.charCodeAt(end) === QUOTE) return end + 1;
    if (this.mayGoOn(end)) return WAIT;
    throw this.stray(end);
  }

  private endOfScalar(at: number): number {
    SCALAR.lastIndex = at;
    const end = SCALAR.test(this.text) ? SCALAR.lastIndex : at;
    if (this.mayGoOn(end)) return WAIT;
    if (end === at) throw this.stray(at);
    return end;
  }

  private mayGoOn(end: number): boolean {
    return !this.isLast && this.text.length - end < LOOKAHEAD;
  }

  private cutOff(): RefusalError {
    const { line } = this;
    return new RefusalError('import-cut-off', {
      place: `line ${line}`,
      line,
      cause: 'the file ends before its data does',
    });
  }

  private stray(at: number): RefusalError {
    const rest = this.text.slice(at, at + EXCERPT_LENGTH);
    if (this.isLast && this.depth > 0 && /^[\w.+\\-]*$/.test(rest)) return this.cutOff();
    const [value] = rest.toWellFormed().split(/[\r\n]/);
    const { line } = this;
    const cause = `JSON does not allow what starts at: ${value}`;
    return new RefusalError('import-not-json', { place: `line ${line}`, line, cause, problem: 'syntax', value });
  }
}
