import { statSync } from 'node:fs';
import { RefusalError } from '@shared/core/result';
import { withConnection, type Connection } from './connection';
import { errorCode } from './faults';
import { damagedGameIds } from './games';
import { APPLICATION_ID, migrate, SCHEMA_VERSION } from './migrations';
import { checkProgress } from './progress';

const COLUMNS = `SELECT owner.name || '.' || each.name FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS each`;
const columnsByVersion: string[][] = [];

/** A changed letter in a table's definition passes SQLite's checks, and then fails every statement that names it. */
function hasAllColumns(db: Connection, version: number): boolean {
  columnsByVersion[version] ??= withConnection(':memory:', 'create', (model) => {
    migrate(model, version);
    return model.column<string>(COLUMNS);
  });
  try {
    const columns = new Set(db.column<string>(COLUMNS));
    return columnsByVersion[version].every((column) => columns.has(column));
  } catch (error) {
    // A view names what is not there.
    if (errorCode(error) === 'SQLITE_ERROR') return false;
    throw error;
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
    if (!hasAllColumns(db, version)) throw damaged;
    if (version === SCHEMA_VERSION) db.transaction(() => checkProgress(db));
    return version;
  });
}

function isSound(db: Connection, hasChecksums: boolean): boolean {
  // The integrity check skips foreign keys, and reads no value.
  if (db.pragma<string>('integrity_check(1)') !== 'ok' || db.get('PRAGMA foreign_key_check')) return false;
  return !hasChecksums || damagedGameIds(db).length === 0;
}

/** Reads the whole file, so it belongs in a worker. An older version's values can be checked once it is migrated. */
export function checkThoroughly(path: string): void {
  const isCurrent = versionOf(path) === SCHEMA_VERSION;
  if (!withConnection(path, 'read', (db) => isSound(db, isCurrent)))
    throw new RefusalError('database-damaged', { path });
}
