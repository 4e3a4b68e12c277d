import { join } from 'node:path';
import { RefusalError } from '@shared/core/result';
import { backupNamed } from './backup-files';
import { copyBackup, keepLatestGoodBackup, makeBackup } from './backups';
import { withConnection, type Connection } from './connection';
import { withScratchFolder } from './files';
import { sealGames } from './games';
import { DATABASE_FILE, type DataPaths } from './paths';
import {
  activateProfile,
  availableName,
  deleteProfile,
  insertProfile,
  NEW_LINEAGE,
  readProfile,
  readSettings,
} from './profiles';
import { stage } from './replace';

/** Copies a backup to `copy`, as it is to be restored. */
function prepare(paths: DataPaths, name: string, copy: string): void {
  const fault = copyBackup(paths, backupNamed(paths, name), copy);
  if (fault) throw new RefusalError('backup-unusable', { fault, path: paths.backups });
  withConnection(copy, 'write', (db) => {
    // The player may have seen how these games go on.
    db.run("UPDATE games SET assisted = 1 WHERE status = 'playing'");
    db.run(`UPDATE profiles SET lineage = ${NEW_LINEAGE}`);
  });
}

/** Stages a backup with all its profiles. `isOpen` says that there is a sound database to back up first. */
export function stageBackup(paths: DataPaths, name: string, isOpen: boolean, now: number): void {
  stage(paths, (file) => {
    prepare(paths, name, file);
    // Last, because rotation may delete the very backup that is being restored.
    if (isOpen) makeBackup(paths, 'restore', now);
    else keepLatestGoodBackup(paths);
  });
}

/** Copies all that belongs to a profile of the attached backup, in whichever tables there are. */
function copyRows(db: Connection, from: number, to: number): void {
  const ownGames = `SELECT id FROM old.games WHERE profile_id = ${from}`;
  // After a fresh start, or a restore of everything, other games may have taken the ids.
  const clashes = db.get(`SELECT 1 FROM games WHERE id IN (${ownGames})`);
  const [shift] = clashes ? db.column<number>("SELECT seq FROM sqlite_sequence WHERE name = 'games'") : [0];
  const tables = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('profiles', 'sqlite_sequence')
                  ORDER BY name <> 'games'`;
  for (const table of db.column<string>(tables)) {
    const columns = db.column<string>('SELECT name FROM pragma_table_info(?)', table);
    const changed: Partial<Record<string, string>> = {
      profile_id: String(to),
      game_id: `game_id + ${shift}`,
      id: table === 'games' ? `id + ${shift}` : 'NULL',
    };
    const own = columns.includes('profile_id') ? `profile_id = ${from}` : `game_id IN (${ownGames})`;
    const values = columns.map((column) => changed[column] ?? column).join();
    db.exec(`INSERT INTO ${table} SELECT ${values} FROM old.${table} NOT INDEXED WHERE ${own}`);
  }
  if (from !== to) sealGames(db, 'profile_id = ?', to);
}

/** Takes one profile back to a backup, in one transaction. One that is no longer here is added, and switched to. */
export function restoreProfile(paths: DataPaths, name: string, savedId: number, now: number): void {
  withScratchFolder(paths, (folder) => {
    const copy = join(folder, DATABASE_FILE);
    prepare(paths, name, copy);
    const saved = withConnection(copy, 'read', (db) => ({
      ...readProfile(db, savedId),
      settings: readSettings(db, savedId),
    }));
    makeBackup(paths, 'restore', now);
    withConnection(paths.database, 'write', (db) => {
      db.run('ATTACH ? AS old', copy);
      db.transaction(() => {
        // An id alone may be another's after a fresh start, and a time alone is also that of an imported copy.
        // One that the backup has as another profile stays another, whatever it is called now.
        const sql = `SELECT id, last_used AS lastUsed FROM profiles
                     WHERE created_at = @createdAt AND (id = @profileId OR name = @name)
                       AND (id, created_at) NOT IN (SELECT id, created_at FROM old.profiles WHERE id <> @profileId)
                     ORDER BY id <> @profileId`;
        const here = db.get<{ id: number; lastUsed: number }>(sql, saved);
        if (here) deleteProfile(db, here.id);
        const profileId = insertProfile(db, availableName(db, saved.name), saved.settings, saved.createdAt, here?.id);
        if (here) db.run('UPDATE profiles SET last_used = ? WHERE id = ?', here.lastUsed, profileId);
        else activateProfile(db, profileId);
        copyRows(db, savedId, profileId);
      });
    });
  });
}
