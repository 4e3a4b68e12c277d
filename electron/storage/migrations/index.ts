import { collections } from './001-collections';
import { games } from './002-games';
import { variants } from './003-variants';
import { unfinishedWork } from './004-unfinished-work';
import { checkedProgress } from './005-checked-progress';

/** A released migration is never edited: add another, and a sample of its version to the tests. */
const MIGRATIONS: readonly string[] = [collections, games, variants, unfinishedWork, checkedProgress];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** "TRIL". */
export const APPLICATION_ID = 0x5452494c;

interface Database {
  pragma<Value>(name: string): Value;
  transaction(work: () => void): void;
  exec(script: string): void;
}

export function migrate(db: Database, upTo = SCHEMA_VERSION): void {
  for (let version = db.pragma<number>('user_version'); version < upTo; version++) {
    db.transaction(() => {
      db.exec(MIGRATIONS[version]);
      db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version + 1}`);
    });
  }
}
