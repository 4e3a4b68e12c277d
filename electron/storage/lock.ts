import Sqlite from 'better-sqlite3';
import { RefusalError } from '@shared/core/result';
import { errorCode } from './faults';
import type { DataPaths } from './paths';

export interface FolderLock {
  release(): void;
}

/** The system frees this lock when its process dies. Keep it referenced, or garbage collection frees it too. */
export function lockFolder(paths: DataPaths): FolderLock {
  const holder = new Sqlite(paths.lock, { timeout: 0 });
  try {
    // Nothing is ever written, so no journal file is needed, even on a full disk.
    holder.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    holder.close();
    if (errorCode(error).startsWith('SQLITE_BUSY')) throw new RefusalError('already-running', { path: paths.root });
    // Whatever is wrong with this file says nothing about the database, which must not be set aside for it.
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(errorCode(error)))
      throw new RefusalError('storage-failed', { path: paths.lock });
    throw error;
  }
  return { release: () => void holder.close() };
}
