import { existsSync, rmdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DEFAULT_SETTINGS } from '@shared/contract/settings';
import { FIRST_PROFILE_NAME } from '@shared/progress/names';
import { keepLatestGoodBackup } from './backups';
import { withConnection, type Connection } from './connection';
import { remove, renameDurably, syncFile, withScratchFolder } from './files';
import { migrate } from './migrations';
import { lastSettings, noteIfPossible, updateNotes } from './notes';
import { DATABASE_FILE, DATABASE_FILES, fileStamp, type DataPaths } from './paths';
import { createProfile } from './profiles';

/** Builds a database out of sight, unless `build` gives up. Once it is staged, even a killed process ends up using it. */
export function stage(paths: DataPaths, build: (file: string) => boolean | void): boolean {
  return withScratchFolder(paths, (scratch) => {
    const file = join(scratch, DATABASE_FILE);
    if (build(file) === false) return false;
    syncFile(file);
    renameDurably(file, paths.staged);
    return true;
  });
}

export function stageNewDatabase(paths: DataPaths, now: number, settings = DEFAULT_SETTINGS): void {
  stage(paths, (file) =>
    withConnection(file, 'create', (db) => {
      migrate(db);
      db.transaction(() => createProfile(db, FIRST_PROFILE_NAME, now, settings));
    }),
  );
}

export function stageFreshStart(paths: DataPaths, now: number): void {
  keepLatestGoodBackup(paths);
  stageNewDatabase(paths, now, { ...lastSettings(paths), endingsSeen: [], rewardsSeen: [], cardBack: 'lanes' });
}

/** For a database whose files have gone while it was open. SQLite can still read them. */
export function stageOpenDatabase(paths: DataPaths, db: Connection): void {
  stage(paths, (file) => {
    db.run('VACUUM INTO ?', file);
    const [games] = db.column<number>("SELECT count(*) FROM games WHERE status <> 'set-aside'");
    const recovery = { games, gamesRewound: 0, gamesWithoutMoves: 0, gamesLost: 0, rebuilt: [], backupMadeAt: null };
    updateNotes(paths, { recovery: { ...recovery, step: 'rewritten' }, keptAs: null });
  });
}

/** Moves the closed database, -wal and all, to where nothing deletes it. Returns that place, if there was a file. */
export function setAside(paths: DataPaths, now: number): string | null {
  // The files gather under one name, so that a move that is cut off is finished in the same folder.
  const gathering = join(paths.setAside, 'trilane-moving');
  for (const name of DATABASE_FILES) {
    if (existsSync(join(paths.live, name))) renameDurably(join(paths.live, name), join(gathering, name));
  }
  if (!existsSync(gathering)) return null;
  let place = join(paths.setAside, fileStamp(now));
  while (existsSync(place)) place += '+';
  noteIfPossible(paths, { keptAs: basename(place) });
  renameDurably(gathering, place);
  return place;
}

/** Puts a staged database in the place of the closed live one, which is set aside unless it has a backup. */
export function installStaged(paths: DataPaths, now: number, liveIsBackedUp: boolean): void {
  if (!existsSync(paths.staged)) return;
  if (liveIsBackedUp) for (const name of DATABASE_FILES) remove(join(paths.live, name));
  else setAside(paths, now);
  renameDurably(paths.staged, paths.database);
  try {
    rmdirSync(paths.next);
  } catch {
    // It holds something of somebody else's.
  }
}
