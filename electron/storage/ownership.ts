import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RefusalError } from '@shared/core/result';
import { backupFiles } from './backup-files';
import { namesIn, SCRATCH_PREFIX, tidyAway } from './files';
import { versionOf } from './health';
import { DATABASE_FILES, isFileStamp, type DataPaths } from './paths';

// A data folder may be any folder. In it Trilane moves or deletes only what bears its name, and never a whole folder
// with a common name such as `database`, which may hold somebody else's files too.

const SCRATCH_FOLDER = new RegExp(`^${SCRATCH_PREFIX}[a-zA-Z0-9]{6}$`);

/** Undefined if nothing has that name. */
const isFolder = (path: string): boolean | undefined => statSync(path, { throwIfNoEntry: false })?.isDirectory();

export function requireNamesFree({ live, next, backups, setAside, scratch, database }: DataPaths): void {
  const obstacle = [live, next, backups, setAside, scratch].find((path) => isFolder(path) === false);
  if (obstacle ?? isFolder(database)) throw new RefusalError('name-in-use', { path: obstacle ?? database });
}

function isOurDatabase(path: string): boolean {
  try {
    return versionOf(path) > 0;
  } catch (error) {
    return error instanceof RefusalError && error.refusal.code === 'database-newer';
  }
}

/** If so, a missing database is a loss to report, and not a first start. */
export function hasBeenUsed(paths: DataPaths): boolean {
  return (
    [paths.notes, paths.staged, ...DATABASE_FILES.map((name) => join(paths.live, name))].some(existsSync) ||
    namesIn(paths.setAside).some(isFileStamp) ||
    backupFiles(paths).some(({ name }) => isOurDatabase(join(paths.backups, name)))
  );
}

/** Clears away what an earlier launch left unfinished. */
export function clearScratch({ scratch }: DataPaths): void {
  for (const name of namesIn(scratch)) {
    try {
      if (SCRATCH_FOLDER.test(name) && isFolder(join(scratch, name))) tidyAway(join(scratch, name));
    } catch {
      // What cannot be read is not ours.
    }
  }
}
