import { accessSync, constants, existsSync } from 'node:fs';
import { makeBackup } from './backups';
import { Connection } from './connection';
import { versionOf } from './health';
import { migrate, SCHEMA_VERSION } from './migrations';
import { hasBeenUsed, requireNamesFree } from './ownership';
import type { DataPaths } from './paths';
import { listProfiles, repairNames } from './profiles';
import { checkProgress, reconcileProgress } from './progress';
import { installStaged, stageNewDatabase } from './replace';

/** Opens the database of a folder whose lock we hold, making it, or upgrading it and fitting it to today's content. */
export function openDatabase(paths: DataPaths, now: number): Connection {
  requireNamesFree(paths);
  if (!hasBeenUsed(paths)) stageNewDatabase(paths, now);
  installStaged(paths, now, false);

  // SQLite would quietly open it for reading, and stay so after the permissions are mended.
  for (const path of [paths.live, paths.database].filter(existsSync)) accessSync(path, constants.W_OK);
  // A kill while the database was being put in WAL mode leaves a journal, which only a writer can roll back.
  if (existsSync(`${paths.database}-journal`) && existsSync(paths.database))
    new Connection(paths.database, 'write').close();
  const isOlder = versionOf(paths.database) < SCHEMA_VERSION;
  if (isOlder) makeBackup(paths, 'migration', now);

  const db = new Connection(paths.database, 'write');
  try {
    migrate(db);
    if (isOlder) checkProgress(db);
    repairNames(db);
    for (const { profileId } of listProfiles(db)) reconcileProgress(db, profileId, now);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
