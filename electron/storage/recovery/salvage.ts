import type { Recovery } from '@shared/contract/player';
import type { Settings } from '@shared/contract/settings';
import { FIRST_PROFILE_NAME } from '@shared/progress/names';
import type { Connection } from '../connection';
import { availableName, insertProfile } from '../profiles';
import { recoverGames, setAsideIfUnfit, type Fate } from './games';
import { recoverProgress } from './progress';

// The rows that could be read are in a database whose foreign keys are off. The backup is attached as `old`.

/** Tables that only the backup can fill again, by what the player is told of them. */
const FROM_BACKUP = {
  chart: ['collection_sizes'],
  puzzles: ['puzzles', 'puzzle_tries'],
  reminders: ['unseen_endings', 'pending_moves'],
} as const;

function dropOrphans(db: Connection, schema: 'main' | 'old'): void {
  const sql = `SELECT child.name AS child, "from" AS column, "table" AS parent
               FROM main.sqlite_schema AS child, pragma_foreign_key_list(child.name) ORDER BY parent <> 'profiles'`;
  for (const { child, column, parent } of db.all<Record<string, string>>(sql)) {
    db.exec(`DELETE FROM ${schema}.${child} WHERE ${column} NOT IN (SELECT rowid FROM ${schema}.${parent})`);
  }
}

/** True if any profile's own row was lost. */
function recoverProfiles(db: Connection, broken: ReadonlySet<string>, settings: Settings, now: number): boolean {
  const byCards = 'SELECT profile_id FROM owned_cards INTERSECT SELECT profile_id FROM progress_copies';
  const byAnything = ['owned_cards', 'progress_copies', 'games'].map((table) => `SELECT profile_id FROM ${table}`);
  // Where no profile can be missing, a stray owner is itself the damage, unless a whole collection names it.
  const lost = `${broken.has('profiles') ? byAnything.join(' UNION ') : byCards} EXCEPT SELECT id FROM profiles`;
  // A profile that owns nothing is the one whose id has changed.
  db.exec(
    `UPDATE OR IGNORE profiles SET id = (${lost}) WHERE id NOT IN (${byAnything.join(' UNION ')}) AND EXISTS (${lost})`,
  );
  const isAnyLost = db.get(lost) !== undefined;
  db.exec(`INSERT OR IGNORE INTO profiles SELECT * FROM old.profiles WHERE id IN (${lost})`);
  for (const id of db.column<number>(lost)) insertProfile(db, availableName(db, FIRST_PROFILE_NAME), settings, now, id);
  // What the backup has of a deleted profile, or of a past that a restore has undone, must not come back.
  db.exec(
    `DELETE FROM old.profiles WHERE (id, created_at, lineage) NOT IN (SELECT id, created_at, lineage FROM profiles)`,
  );
  dropOrphans(db, 'old');
  return isAnyLost;
}

function fillFromBackup(db: Connection, broken: ReadonlySet<string>): void {
  for (const table of Object.values(FROM_BACKUP).flat()) {
    if (broken.has(table)) db.exec(`INSERT OR IGNORE INTO ${table} SELECT * FROM old.${table}`);
  }
  if (broken.has('puzzles')) {
    // The coach finds the later ones again.
    db.exec('UPDATE games SET reviewed = 0, accuracy = NULL WHERE id NOT IN (SELECT id FROM old.games WHERE reviewed)');
  }
  for (const table of FROM_BACKUP.puzzles) {
    db.exec(`DELETE FROM ${table} WHERE NOT EXISTS (
               SELECT 1 FROM moves WHERE moves.game_id = ${table}.game_id AND moves.step = ${table}.step)`);
  }
}

/** Games whose own row is gone. Their moves tell of them or, if those are damaged too, the counter of ids. */
function countVanished(db: Connection, broken: ReadonlySet<string>): number {
  const counter = (schema: string): string =>
    `(SELECT coalesce(max(seq), 0) FROM ${schema}.sqlite_sequence WHERE name = 'games')`;
  const byCounter = `${counter('main')} - ${counter('old')} - (SELECT count(*) FROM games WHERE id > ${counter('old')})`;
  const sql = `SELECT max(count(DISTINCT game_id), ${broken.has('games') && broken.has('moves') ? byCounter : 0})
               FROM moves WHERE game_id NOT IN (SELECT id FROM games WHERE profile_id IN (SELECT id FROM profiles))`;
  return db.column<number>(sql)[0];
}

/** Makes a sound database of the rows that were found. `broken` names the tables that could not be read whole. */
export function salvage(
  db: Connection,
  broken: ReadonlySet<string>,
  settings: Settings,
  now: number,
): Omit<Recovery, 'backupMadeAt'> {
  const hasLostProfiles = recoverProfiles(db, broken, settings, now);
  const changesBefore = db.changeMark;
  const fates = recoverGames(db, broken);
  const hasMendedGames = db.changeMark !== changesBefore;
  fillFromBackup(db, broken);
  const profileIds = db.column<number>('SELECT id FROM profiles');
  const lostParts = new Set(profileIds.flatMap((profileId) => recoverProgress(db, profileId, broken, now)));
  const vanished = countVanished(db, broken);
  dropOrphans(db, 'main');
  db.exec('DELETE FROM progress_copies WHERE checksum <> checksum(part, json)');
  for (const gameId of db.column<number>("SELECT id FROM games WHERE status = 'playing'")) {
    if (setAsideIfUnfit(db, gameId)) fates.set(gameId, 'lost');
  }

  const count = (fate: Fate): number => [...fates.values()].filter((each) => each === fate).length;
  const doubts = {
    profiles: hasLostProfiles,
    ...Object.fromEntries(
      Object.entries(FROM_BACKUP).map(([what, tables]) => [what, tables.some((each) => broken.has(each))]),
    ),
    uncounted: ['games', 'moves', 'sqlite_sequence'].every((table) => broken.has(table)),
  };
  const rebuilt = [...lostParts, ...Object.entries(doubts).flatMap(([what, isSo]) => (isSo ? what : []))];
  const gamesLost = vanished + count('lost');
  const [kept] = db.column<number>("SELECT count(*) FROM games WHERE status <> 'set-aside'");
  return {
    step: hasMendedGames || gamesLost > 0 || rebuilt.length > 0 ? 'salvaged' : 'repaired',
    games: kept - count('without-moves') - count('rewound'),
    gamesRewound: count('rewound'),
    gamesWithoutMoves: count('without-moves'),
    gamesLost,
    rebuilt,
  };
}
