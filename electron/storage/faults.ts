import { statfsSync } from 'node:fs';
import { RefusalError, type Refusal, type RefusalCode } from '@shared/core/result';

const LEAST_FREE_BYTES = 1024 ** 2;

/** By the start of SQLite's or the system's code, as extended codes add a suffix. The first match counts. */
const STORAGE_FAULTS: readonly (readonly [RegExp, RefusalCode])[] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'disk-full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/, 'read-only'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'database-locked'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'database-damaged'],
  // Any other answer of the system is the disk's doing too. Node's own codes start with ERR_.
  [/^(SQLITE_IOERR|E[A-Z0-9]+$|UNKNOWN$)/, 'storage-failed'],
];

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Network shares and the shared folders of virtual machines may have no flush. That is not a failed write. */
export function cannotFlush(error: unknown): boolean {
  return ['EINVAL', 'ENOTSUP', 'ENOSYS'].includes(errorCode(error));
}

function isFull(path: string): boolean {
  try {
    const { bavail, bsize, files, ffree } = statfsSync(path);
    return bavail * bsize < LEAST_FREE_BYTES || (files > 0 && ffree === 0);
  } catch {
    return false;
  }
}

/** What to tell the player about anything thrown while working on the data folder at `path`. */
export function refusalFor(error: unknown, path: string): Refusal {
  if (error instanceof RefusalError) return error.refusal;
  // When it has no room for a new file or for its -shm, SQLite says only that it could not open or size it.
  if (/^SQLITE_(IOERR|CANTOPEN)/.test(errorCode(error)) && isFull(path)) return { code: 'disk-full', detail: { path } };
  const code = STORAGE_FAULTS.find(([pattern]) => pattern.test(errorCode(error)))?.[1];
  return code ? { code, detail: { path } } : { code: 'internal-error' };
}
