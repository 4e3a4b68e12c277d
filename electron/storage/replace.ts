import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupReason } from '@shared/contract/data';
import { RefusalError } from '@shared/core/result';
import { backupFiles, keepLatestGoodBackup, makeBackup } from './backups';
import { withConnection } from './connection';
import { remove, renameDurably, syncFile, withScratchFolder } from './files';
import { checkThoroughly } from './health';
import { patiently } from './held-files';
import { migrate } from './migrations';
import { DATABASE_FILE, fileStamp, type DataPaths } from './paths';
import { createProfile } from './profiles';

const FIRST_PROFILE_NAME = 'Player';

/** Builds a database out of sight. Once it is named `next`, even a killed process ends up using it. */
function stage(paths: DataPaths, build: (file: string) => void): void {
  withScratchFolder(paths, (scratch) => {
    const folder = join(scratch, 'database');
    const file = join(folder, DATABASE_FILE);
    mkdirSync(folder);
    build(file);
    syncFile(file);
    remove(paths.next);
    renameDurably(folder, paths.next);
  });
}

export function stageNewDatabase(paths: DataPaths, now: number): void {
  stage(paths, (file) =>
    withConnection(file, 'create', (db) => {
      migrate(db);
      db.transaction(() => createProfile(db, FIRST_PROFILE_NAME, now));
    }),
  );
}

export function stageFreshStart(paths: DataPaths, now: number): void {
  keepLatestGoodBackup(paths);
  stageNewDatabase(paths, now);
}

/** `backUpAs` is null when there is no open database to keep. */
export function stageBackup(paths: DataPaths, name: string, backUpAs: BackupReason | null, now: number): void {
  // Matching a listed name keeps a path out of it.
  if (!backupFiles(paths).some((file) => file.name === name)) throw new RefusalError('not-found');
  stage(paths, (file) => {
    patiently(() => copyFileSync(join(paths.backups, name), file));
    // A copy that a virus scanner holds must not pass for a bad one.
    syncFile(file);
    try {
      checkThoroughly(file);
    } catch {
      throw new RefusalError('backup-unusable', { path: join(paths.backups, name) });
    }
    withConnection(file, 'write', (db) => {
      migrate(db);
      // The player may have seen how these games go on.
      db.run("UPDATE games SET assisted = 1 WHERE status = 'playing'");
    });
    // Last, because rotation may delete the very backup that is being restored.
    if (backUpAs) makeBackup(paths, backUpAs, now);
    else keepLatestGoodBackup(paths);
  });
}

/** Moves the closed database, -wal and all, to where nothing deletes it. Returns that place. */
export function setAside(paths: DataPaths, now: number): string {
  if (!existsSync(paths.live)) return paths.setAside;
  let place = join(paths.setAside, fileStamp(now));
  while (existsSync(place)) place += '+';
  renameDurably(paths.live, place);
  return place;
}

/** Puts a staged database in the place of the closed live one, which is set aside unless it has a backup. */
export function installStaged(paths: DataPaths, now: number, liveIsBackedUp: boolean): void {
  if (!existsSync(paths.next)) return;
  if (liveIsBackedUp && existsSync(paths.live)) {
    withScratchFolder(paths, (bin) => renameDurably(paths.live, join(bin, 'replaced')));
  } else setAside(paths, now);
  renameDurably(paths.next, paths.live);
}
