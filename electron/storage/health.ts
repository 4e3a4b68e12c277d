import { statSync } from 'node:fs';
import { RefusalError } from '@shared/core/result';
import { withConnection, type Connection } from './connection';
import { errorCode } from './faults';
import { holdingsAreDamaged } from './holdings';
import { APPLICATION_ID, SCHEMA_VERSION } from './migrations';

/** SQLite's own checks know nothing of cards: a database that has lost them all would pass. */
function holdsSoundCollections(db: Connection): boolean {
  const profileIds = db.column<number>('SELECT id FROM profiles');
  try {
    return profileIds.length > 0 && profileIds.every((id) => !holdingsAreDamaged(db, id));
  } catch (error) {
    // A fault of the disk says nothing about the data.
    if (/^SQLITE_(?!ERROR)/.test(errorCode(error))) throw error;
    return false;
  }
}

/** The schema version of one of our databases. It reads only, so a newer one stays untouched. */
export function versionOf(path: string): number {
  const damaged = new RefusalError('database-damaged', { path });
  // SQLite deletes the -wal beside an empty file, and that may be all that is left.
  if (!statSync(path, { throwIfNoEntry: false })?.size) throw damaged;
  return withConnection(path, 'read', (db) => {
    const version = db.pragma<number>('user_version');
    if (db.pragma<number>('application_id') !== APPLICATION_ID || version < 1) throw damaged;
    if (version > SCHEMA_VERSION) throw new RefusalError('database-newer', { path });
    if (!holdsSoundCollections(db)) throw damaged;
    return version;
  });
}

function isSound(db: Connection): boolean {
  // The integrity check skips foreign keys.
  return db.pragma<string>('integrity_check(1)') === 'ok' && !db.get('PRAGMA foreign_key_check');
}

/** Reads the whole file, so it belongs in a worker. */
export function checkThoroughly(path: string): void {
  versionOf(path);
  if (!withConnection(path, 'read', isSound)) throw new RefusalError('database-damaged', { path });
}
