import { changingSeats, type Duo } from '../core/duo';
import { MAX_PLAYER_NAME_LENGTH } from '../core/limits';
import { ok, refuse, type Result } from '../core/result';
import { charactersOf, nameKey, tidyName } from './profile-name';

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
