import { mkdirSync } from 'node:fs';
import { withConnection } from '../storage/connection';
import { migrate } from '../storage/migrations';
import { dataPaths } from '../storage/paths';
import { createProfile } from '../storage/profiles';

/** A data folder as schema version 1 leaves it. */
export function makeVersionOneFolder(dataDir: string): void {
  const paths = dataPaths(dataDir);
  mkdirSync(paths.live, { recursive: true });
  withConnection(paths.database, 'create', (db) => {
    migrate(db, 1);
    createProfile(db, 'Player', Date.now());
  });
}
