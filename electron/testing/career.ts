import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Review } from '@shared/contract/play';
import { dataPaths } from '../storage/paths';

// What the first release wrote for two profiles with captives, a bench, puzzles and a game of every kind and mode in
// progress. These files are never made again.
const file = (name: string): URL => new URL(`samples/career/${name}`, import.meta.url);

interface Released {
  /** The time at which it was asked. */
  readonly now: number;
  /** Every call in order, from the database as it stands: reading everything, then playing each game to its end. */
  readonly calls: readonly { name: string; request: Record<string, unknown>; reply: unknown }[];
  /** Two years of daily challenges, by date. */
  readonly dailies: Readonly<Record<string, unknown>>;
}

export const RELEASED = JSON.parse(gunzipSync(readFileSync(file('replies.json.gz'))).toString()) as Released;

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

/**
 * A review's reply without the figures that the release got wrong. Its accuracy praised forced moves and those of a
 * decided game. And it valued a battle against a master, whoever the rival was, so its verdicts on one were estimates of
 * another game.
 */
export function withoutCorrected({ accuracy: _, ...review }: Review): object {
  if (review.kind !== 'battle') return review;
  const rounds = review.rounds.map(({ outcome, moves }) => ({
    outcome,
    moves: moves.map(({ step, view, played }) => ({ step, view, played })),
  }));
  return { ...review, exact: true, rounds };
}
