import { statSync } from 'node:fs';
import { JSONParser, TokenType } from '@streamparser/json';
import { RefusalError } from '@shared/core/result';
import { withFile } from '../storage/files';
import { textOf } from './decode';
import { MAX_IMPORT_BYTES, MAX_IMPORT_DEPTH, MAX_RECORD_BYTES } from './format';

export interface Visitor {
  /** `format`, `version` or `profile`, in whatever order the file has them. */
  onPart?(name: string, value: unknown): void;
  onGame(game: unknown, index: number): void;
  onProgress(fraction: number): void;
}

const NEWLINE = 0x0a;
const EXCERPT_BYTES = 24;

export function checkImportSize(bytes: number, limit = MAX_IMPORT_BYTES): void {
  if (bytes > limit) throw new RefusalError('import-too-large', { limit });
}

function newlinesIn(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

/** Streams an export past a visitor, holding one game at a time. Returns whether it has a list of games. */
export function scanExport(file: string, visitor: Visitor): boolean {
  const { size } = statSync(file);
  checkImportSize(size);
  const parser = new JSONParser({ paths: ['$.format', '$.version', '$.profile', '$.games.*'], keepStack: false });
  // Offsets count bytes of the text as UTF-8.
  const at = { token: 0, record: 0, chunk: 0, line: 1, depth: 0, games: 0, lastString: '', hasGames: false };
  const found: (() => void)[] = [];

  parser.onToken = ({ token, value, offset }): void => {
    at.token = offset;
    if (at.depth === 0 && token !== TokenType.LEFT_BRACE && !parser.isEnded)
      throw new RefusalError('import-wrong-file');
    if (at.depth === 1 && token === TokenType.STRING) at.lastString = String(value);
    if (at.depth === 1 && token === TokenType.LEFT_BRACKET && at.lastString === 'games') at.hasGames = true;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) at.depth--;
    else if ((token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) && ++at.depth > MAX_IMPORT_DEPTH) {
      throw new RefusalError('import-too-deep', { limit: MAX_IMPORT_DEPTH });
    }
  };
  // The visitor runs outside the parser, so that its errors are not taken for faults of syntax.
  parser.onValue = ({ key, value, stack }): void => {
    at.record = at.token;
    const isGame = stack.length > 1;
    found.push(() => (isGame ? visitor.onGame(value, at.games++) : visitor.onPart?.(String(key), value)));
  };

  withFile(file, 'r', (descriptor) => {
    for (const { text, bytesRead } of textOf(descriptor)) {
      const bytes = Buffer.from(text);
      try {
        parser.write(bytes);
      } catch (error) {
        if (error instanceof RefusalError) throw error;
        // The parser gives the position of a stray character in its message only. A stray token is the latest one.
        const stray = /at chunk position "(\d+)"/.exec(String(error))?.[1];
        const offset = stray ? Number(stray) : Math.max(0, at.token - at.chunk);
        const near = bytes.toString('utf8', offset, offset + EXCERPT_BYTES).split(/[\r\n]/)[0];
        const place = `line ${at.line + newlinesIn(bytes.subarray(0, offset))}`;
        throw new RefusalError('import-not-json', { place, cause: `JSON does not allow what starts at: ${near}` });
      }
      for (const visit of found.splice(0)) visit();
      at.line += newlinesIn(bytes);
      at.chunk += bytes.length;
      checkImportSize(at.chunk - at.record, MAX_RECORD_BYTES);
      visitor.onProgress(bytesRead / size);
    }
  });
  if (!parser.isEnded) {
    throw new RefusalError('import-cut-off', { place: `line ${at.line}`, cause: 'the file ends before its data does' });
  }
  return at.hasGames;
}
