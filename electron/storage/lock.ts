import { truncateSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { RefusalError } from '@shared/core/result';
import { errorCode } from './faults';
import type { DataPaths } from './paths';

export interface FolderLock {
  close(): void;
}

function hold(path: string): Sqlite.Database {
  const holder = new Sqlite(path, { timeout: 0 });
  try {
    // Nothing is ever written, so no journal file is needed, even on a full disk.
    return holder.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    holder.close();
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error))) throw error;
    // SQLite looks at the contents only once it has found that nobody holds the file.
    truncateSync(path);
    return hold(path);
  }
}

/** The system frees this lock when its process dies. Keep it referenced, or garbage collection frees it too. */
export function lockFolder({ lock, root }: DataPaths): FolderLock {
  try {
    return hold(lock);
  } catch (error) {
    throw errorCode(error).startsWith('SQLITE_BUSY') ? new RefusalError('already-running', { path: root }) : error;
  }
}
