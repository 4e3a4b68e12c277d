import { REBUILT_PARTS, type Recovery } from '@shared/contract/data';
import type { Settings } from '@shared/contract/settings';
import { FIRST_PROFILE_NAME, freeName } from '@shared/progress/profile-name';
import type { Connection } from '../connection';
import { insertProfile, profileIdNamed } from '../profiles';
import { hasSoundHoldings, HOLDINGS_TABLES, rebuildAccounts, TOTALS_TABLES } from './accounts';
import {
  allGames,
  countVanished,
  readable,
  restoreLostRows,
  restoreMoves,
  restoreStarts,
  setAsideUnplayable,
} from './games';
import { PUZZLE_TABLES, REMINDER_TABLES, restoreMarks } from './marks';

export interface Salvage {
  /** Holds the rows that could be read, and has its foreign keys off. */
  readonly db: Connection;
  /** The tables that could not be read whole. */
  readonly broken: ReadonlySet<string>;
  /** Attaches the best backup as `old`, or an empty database. Returns when that backup was made. */
  readonly attachBackup: () => number | null;
  /** For a profile whose own are lost. */
  readonly settings: Settings;
  readonly now: number;
}

function restoreProfiles({ db, settings, now }: Salvage): void {
  const owners = 'SELECT profile_id FROM owned_cards UNION SELECT profile_id FROM games';
  db.exec(`INSERT OR IGNORE INTO profiles SELECT * FROM old.profiles WHERE id IN (${owners})`);
  for (const id of db.column<number>(`${owners} EXCEPT SELECT id FROM profiles`)) {
    const name = freeName(FIRST_PROFILE_NAME, (candidate) => profileIdNamed(db, candidate) !== undefined);
    insertProfile(db, name, settings, now, id);
  }
}

function dropOrphans(db: Connection): void {
  const sql = `SELECT child.name AS child, "from" AS column, "table" AS parent
               FROM main.sqlite_schema AS child, pragma_foreign_key_list(child.name) ORDER BY parent <> 'profiles'`;
  for (const { child, column, parent } of db.all<Record<string, string>>(sql)) {
    db.exec(`DELETE FROM ${child} WHERE ${column} NOT IN (SELECT rowid FROM ${parent})`);
  }
}

/** Makes a sound database of the rows that were found. The backup is needed only where some are missing. */
export function salvage(found: Salvage): Recovery {
  const { db } = found;
  const count = (where: string): number => db.column<number>(`SELECT count(*) FROM games WHERE ${where}`)[0];
  const profileIds = (): number[] => db.column('SELECT id FROM profiles');
  const unreadable = (): ReturnType<typeof allGames> =>
    allGames(db).filter((game) => game.status !== 'set-aside' && !readable(db, game));
  const broken = new Set(found.broken);
  const anyBroken = (tables: readonly string[]): boolean => tables.some((table) => broken.has(table));
  /** Tables that were read whole can still hold a collection that cannot be. */
  function distrustDamagedHoldings(): void {
    if (!profileIds().every((id) => hasSoundHoldings(db, id))) for (const table of HOLDINGS_TABLES) broken.add(table);
  }

  distrustDamagedHoldings();
  const setAsideBefore = count("status = 'set-aside'");
  const lacks = [...broken].some((table) => table !== 'sqlite_sequence');
  if (!lacks && unreadable().length === 0 && !db.get('PRAGMA foreign_key_check')) {
    const games = count("status <> 'set-aside'");
    return { step: 'repaired', games, gamesWithoutMoves: 0, gamesLost: 0, rebuilt: [], backupMadeAt: null };
  }

  const backupMadeAt = found.attachBackup();
  return db.transaction(() => {
    if (broken.has('profiles')) restoreProfiles(found);
    if (broken.has('games')) restoreLostRows(db);
    restoreStarts(db);
    const withoutMoves = unreadable().filter((game) => !restoreMoves(db, game) && game.status === 'finished').length;
    // Nothing shows whether its last moves are among the lost, and the player has seen where they lead.
    const mayHaveGoneBack = broken.has('moves') && count("status = 'playing'") > 0;
    if (mayHaveGoneBack) db.exec("UPDATE games SET assisted = 1 WHERE status = 'playing'");

    distrustDamagedHoldings();
    if (anyBroken([...HOLDINGS_TABLES, ...TOTALS_TABLES]))
      for (const id of profileIds()) rebuildAccounts(db, id, broken);
    restoreMarks(db, broken);
    setAsideUnplayable(db);
    const vanished = anyBroken(['profiles', 'games']) ? countVanished(db) : 0;
    dropOrphans(db);

    const parts = {
      profiles: broken.has('profiles'),
      holdings: anyBroken(HOLDINGS_TABLES),
      totals: anyBroken(TOTALS_TABLES),
      puzzles: anyBroken(PUZZLE_TABLES),
      reminders: anyBroken(REMINDER_TABLES),
      uncounted: ['games', 'moves', 'sqlite_sequence'].every((table) => broken.has(table)),
      unfinished: mayHaveGoneBack,
    };
    return {
      step: 'salvaged',
      games: count("status <> 'set-aside'") - withoutMoves,
      gamesWithoutMoves: withoutMoves,
      gamesLost: vanished + Math.max(0, count("status = 'set-aside'") - setAsideBefore),
      rebuilt: REBUILT_PARTS.filter((part) => parts[part]),
      backupMadeAt,
    };
  });
}
