import { statSync } from 'node:fs';
import type { DataPaths } from './paths';

function identityOf(path: string): bigint | null {
  try {
    return statSync(path, { bigint: true }).ino;
  } catch {
    return null;
  }
}

/**
 * Gives a test of whether the database that has just been opened is still at its path. SQLite goes on writing to a
 * file that has been deleted or replaced, and reports nothing.
 */
export function watchWhereabouts({ database }: DataPaths): () => boolean {
  const files = [database, `${database}-wal`, `${database}-shm`].map((path) => ({ path, opened: identityOf(path) }));
  return () =>
    files.every(({ path, opened }) => {
      const found = identityOf(path);
      // Windows replaces no open file, and on some of its drives a file's number changes.
      return found === opened || (found !== null && process.platform === 'win32');
    });
}
