import { changingSeats, type Duo } from '../core/duo';
import { MAX_NAME_LENGTH, MAX_PLAYER_NAME_LENGTH } from '../core/limits';
import { ok, refuse, type Result } from '../core/result';

export const FIRST_PROFILE_NAME = 'Player';

/** Spaces, controls, and the letters and symbols that are drawn as a gap though Unicode does not call them spaces. */
const GAPS = /[\s\p{Cc}\u2800\u3164\uFFA0\uFFF9-\uFFFC\u{13441}\u{13442}\u{1D159}]+/gu;

export function charactersOf(text: string): string[] {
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

function tidy(text: string): string {
  return text.toWellFormed().normalize('NFC').replace(GAPS, ' ').trim();
}

/** For a name that an older release let through. */
export function visibleName(stored: string): string {
  const name = tidy(stored);
  return nameKey(name) === '' ? FIRST_PROFILE_NAME : name;
}

export function tidyName(typed: string): Result<string> {
  const name = tidy(typed);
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

type Names = Duo['names'];

export function tidyPlayerName(typed: string): Result<string> {
  const name = tidyName(typed);
  const isTooLong = name.ok
    ? charactersOf(name.value).length > MAX_PLAYER_NAME_LENGTH
    : name.refusal.code === 'name-too-long';
  return isTooLong ? refuse('player-name-too-long', { limit: MAX_PLAYER_NAME_LENGTH }) : name;
}

/** The two must not look alike, since only its name tells a player whose turn it is. */
export function tidyPlayerNames(typed: Names): Result<Names> {
  const [me, them] = [tidyPlayerName(typed.me), tidyPlayerName(typed.them)];
  if (!me.ok) return me;
  if (!them.ok) return them;
  return nameKey(me.value) === nameKey(them.value) ? refuse('names-alike') : ok({ me: me.value, them: them.value });
}

/** Their running score as they now sit and spell their names. Undefined if it is that of another pair. */
export function seatedAs(names: Names, duo: Duo): Duo | undefined {
  const isTheirs = ({ names: { me, them } }: Duo): boolean =>
    nameKey(me) === nameKey(names.me) && nameKey(them) === nameKey(names.them);
  const found = [duo, changingSeats(duo)].find(isTheirs);
  return found && { ...found, names };
}
