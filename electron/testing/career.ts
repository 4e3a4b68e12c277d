import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { dataPaths } from '../storage/paths';

// What the first release wrote for two profiles with captives, a bench, puzzles and a game of every kind and mode in
// progress. These files are never made again.
const file = (name: string): URL => new URL(`samples/career/${name}`, import.meta.url);

/** Two years of daily challenges, by date. */
export const PINNED_DAILIES = JSON.parse(gunzipSync(readFileSync(file('dailies.json.gz'))).toString()) as object;

/** Just after the sample was made. */
export const CAREER_TIME = Date.parse('2026-12-21T13:00Z');

/** Of the first profile. */
export const CAREER_EXPORT = readFileSync(file('export-1.json'));
export const CAREER_BACKUP = '2026-12-21T12-30-00.000Z-manual.sqlite';

export function withCareerDatabase(dataDir: string): string {
  const { live, database } = dataPaths(dataDir);
  mkdirSync(live);
  copyFileSync(file('database-2.sqlite'), database);
  return dataDir;
}

export function withCareerBackup(dataDir: string): string {
  const { backups } = dataPaths(dataDir);
  mkdirSync(backups);
  copyFileSync(file('backup-2.sqlite'), join(backups, CAREER_BACKUP));
  return dataDir;
}
