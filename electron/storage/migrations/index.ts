import type { Connection } from '../connection';
import { collections } from './001-collections';
import { games } from './002-games';

/** A released migration is never edited: add another, and a sample of its version to the tests. */
const MIGRATIONS: readonly string[] = [collections, games];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** "TRIL". */
export const APPLICATION_ID = 0x5452494c;

export function migrate(db: Connection, target = SCHEMA_VERSION): void {
  for (let version = db.pragma<number>('user_version'); version < target; version++) {
    db.transaction(() => {
      db.exec(MIGRATIONS[version]);
      db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version + 1}`);
    });
  }
}
