import { join } from 'node:path';

export const DATABASE_FILE = 'trilane.sqlite';
/** They are only ever moved together. */
export const DATABASE_FILES = ['', '-wal', '-shm', '-journal'].map((suffix) => DATABASE_FILE + suffix);

export interface DataPaths {
  readonly root: string;
  readonly lock: string;
  readonly log: string;
  readonly notes: string;
  readonly live: string;
  readonly database: string;
  readonly next: string;
  /** A complete database that is about to replace the live one. */
  readonly staged: string;
  readonly backups: string;
  readonly setAside: string;
  readonly scratch: string;
}

export function dataPaths(root: string): DataPaths {
  return {
    root,
    lock: join(root, 'trilane.lock'),
    log: join(root, 'logs', 'trilane.log'),
    notes: join(root, 'trilane-notes.json'),
    live: join(root, 'database'),
    database: join(root, 'database', DATABASE_FILE),
    next: join(root, 'database.next'),
    staged: join(root, 'database.next', DATABASE_FILE),
    backups: join(root, 'backups'),
    setAside: join(root, 'set-aside'),
    scratch: join(root, 'scratch'),
  };
}

/** As 2026-12-31T23-59-00.000Z: it sorts by time, and Windows forbids colons. */
export function fileStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '-');
}

export const isFileStamp = (name: string): boolean => /^\d{4}(-\d\d){2}T\d\d(-\d\d){2}\.\d{3}Z/.test(name);
