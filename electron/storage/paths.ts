import { join } from 'node:path';

export const DATABASE_FILE = 'trilane.sqlite';

export interface DataPaths {
  readonly root: string;
  readonly lock: string;
  readonly log: string;
  readonly notes: string;
  /** The database has a folder to itself, so that one rename moves it together with its -wal and -shm. */
  readonly live: string;
  readonly database: string;
  /** A complete database that is about to replace the live one. */
  readonly next: string;
  readonly backups: string;
  readonly setAside: string;
  /** Emptied at each start. */
  readonly scratch: string;
}

export function dataPaths(root: string): DataPaths {
  return {
    root,
    lock: join(root, 'lock.sqlite'),
    log: join(root, 'logs', 'trilane.log'),
    notes: join(root, 'trilane-notes.json'),
    live: join(root, 'database'),
    database: join(root, 'database', DATABASE_FILE),
    next: join(root, 'database.next'),
    backups: join(root, 'backups'),
    setAside: join(root, 'set-aside'),
    scratch: join(root, 'scratch'),
  };
}

/** As 2026-12-31T23-59-00.000Z: it sorts by time, and Windows forbids colons. */
export function fileStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '-');
}
