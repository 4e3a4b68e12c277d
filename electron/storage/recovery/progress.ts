import { z } from 'zod';
import { GAMES } from '@shared/games';
import { PARTS, PROGRESS, type Part, type Progress } from '@shared/progress/parts';
import { countGame } from '@shared/progress/totals';
import { countResult, settleStakes, type Accounts } from '../accounts';
import type { Connection } from '../connection';
import { everyGame } from '../games';
import { freshProgress, parseProgress, writeProgress } from '../progress';
import { resultOf, tryReadSavedGame } from '../saved-game';

// The backup is attached as `old`.

/** The tables in which a part is stored, beside its copy. Totals had their own until version 5. */
const TABLES: Partial<Record<Part, readonly string[]>> = {
  battle: ['holdings', 'owned_cards', 'rivals'],
  totals: ['holdings', 'results', 'tallies', 'achievements'],
};

function storedIn(db: Connection, source: string, profileId: number, part: Part): string | undefined {
  return db.column<string>(`SELECT json FROM ${source} WHERE profile_id = ? AND part = ?`, profileId, part).at(0);
}

/** A copy that fits its checksum is right. Without one, so is a part whose tables were read whole. */
function survivor(db: Connection, profileId: number, part: Part, broken: ReadonlySet<string>): Progress | null {
  const copy = storedIn(db, '(SELECT * FROM progress_copies WHERE checksum = checksum(part, json))', profileId, part);
  if (copy !== undefined) return parseProgress(part, copy);
  if ((TABLES[part] ?? ['holdings']).some((table) => broken.has(table))) return null;
  const stored = storedIn(db, 'progress', profileId, part);
  return stored === undefined ? freshProgress(part, 0) : parseProgress(part, stored);
}

/** The backup's progress, and on top of it all that the games have done since. */
function workedOut(db: Connection, profileId: number, now: number): Accounts {
  const parts = new Map<Part, Progress>();
  const accounts: Accounts = {
    read<P extends Part>(part: P): Progress<P> {
      const known = parts.get(part) ?? parseProgress(part, storedIn(db, 'old.progress', profileId, part) ?? '');
      return (known ?? freshProgress(part, now)) as Progress<P>;
    },
    write: (part, progress) => parts.set(part, progress),
  };
  const counted = new Set(db.column<number>("SELECT id FROM old.games WHERE status = 'finished'"));
  const games = [...everyGame(db, profileId)].filter(({ gameId, kind }) => !counted.has(gameId) && kind in GAMES);
  for (const row of games.sort((a, b) => Number(!a.outcome) - Number(!b.outcome))) {
    const saved = tryReadSavedGame(db, row, () => undefined);
    const result = saved && resultOf(saved);
    const [settled] = db.column<number>('SELECT count(*) FROM old.moves WHERE game_id = ?', row.gameId);
    if (saved) settleStakes(accounts, { row, saved }, settled, row.playedAt);
    if (result) countResult(accounts, { row, saved }, result, row.playedAt);
    if (saved || !row.outcome) continue;
    // Its row still has its result.
    const totals = accounts.read('totals');
    countGame(totals, row, { opponent: row.opponent, outcome: row.outcome, tallies: {} });
    accounts.write('totals', totals);
  }
  return accounts;
}

/** What was worked out, with all that can still be read of the part itself, which is later. */
function piecedTogether(db: Connection, profileId: number, part: Part, worked: Progress, now: number): Progress {
  const stored = storedIn(db, 'progress', profileId, part) ?? '';
  const shape = PROGRESS[part];
  if (!shape.merge) return (part !== 'totals' && parseProgress(part, stored)) || worked;
  const fields = Object.entries(z.looseObject({}).parse(JSON.parse(stored)));
  const readable = fields.filter(([name, value]) => shape.schema.safeParse({ [name]: value }).success);
  return shape.merge(shape.schema.parse(Object.fromEntries(readable)), worked, now);
}

/** Writes every part of a profile's progress anew. Returns those of which neither copy was left. */
export function recoverProgress(db: Connection, profileId: number, broken: ReadonlySet<string>, now: number): Part[] {
  let accounts: Accounts | undefined;
  return PARTS.filter((part) => {
    const found = survivor(db, profileId, part, broken);
    const worked = (): Progress => (accounts ??= workedOut(db, profileId, now)).read(part);
    writeProgress(db, profileId, part, found ?? piecedTogether(db, profileId, part, worked(), now), now);
    return !found;
  });
}
