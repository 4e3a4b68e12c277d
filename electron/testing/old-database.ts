import { copyFileSync, mkdirSync } from 'node:fs';
import { dataPaths } from '../storage/paths';

/** A data folder as schema version 1 left it. */
export function makeVersionOneFolder(dataDir: string): void {
  const paths = dataPaths(dataDir);
  mkdirSync(paths.live, { recursive: true });
  copyFileSync(new URL('samples/database-1.sqlite', import.meta.url), paths.database);
}
