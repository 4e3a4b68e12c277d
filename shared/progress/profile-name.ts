import { MAX_NAME_LENGTH } from '../contract/limits';
import { ok, refuse, type Result } from '../core/result';

function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Names that look alike get the same key. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .toLowerCase();
}

export function tidyName(typed: string): Result<string> {
  const name = typed
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (nameKey(name) === '') return refuse('name-empty');
  if (charactersOf(name).length > MAX_NAME_LENGTH) return refuse('name-too-long', { limit: MAX_NAME_LENGTH });
  return ok(name);
}

/** The name itself or, if that is taken, the first free one of "Name (2)", "Name (3)"... */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let number = 2; isTaken(candidate); number++) {
    const suffix = ` (${number})`;
    const kept = charactersOf(name).slice(0, MAX_NAME_LENGTH - suffix.length);
    candidate = kept.join('').trimEnd() + suffix;
  }
  return candidate;
}
