import { readSync } from 'node:fs';
import { RefusalError } from '@shared/core/result';

const CHUNK_BYTES = 256 * 1024;

/** JSON starts with an ASCII character, so UTF-16 shows by its zero byte even without a byte-order mark. */
export function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a UTF-8 or UTF-16 file, piece by piece and without its byte-order mark. */
export function* textOf(descriptor: number): Generator<{ text: string; bytesRead: number }> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  let decoder: TextDecoder | undefined;
  let bytesRead = 0;
  for (let size; (size = readSync(descriptor, buffer)) > 0;) {
    const bytes = buffer.subarray(0, size);
    decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
    let text;
    try {
      text = decoder.decode(bytes, { stream: true });
    } catch {
      const cause = 'it is not UTF-8 or UTF-16 text; if an editor has saved it, save it again as UTF-8';
      const place = `bytes ${bytesRead} to ${bytesRead + size}`;
      throw new RefusalError('import-not-json', { place, cause, problem: 'encoding' });
    }
    bytesRead += size;
    yield { text, bytesRead };
  }
}
