import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_REASONS, type Backup, type BackupReason } from '@shared/contract/data';
import { localDate } from '@shared/core/dates';
import { RefusalError } from '@shared/core/result';
import { withConnection } from './connection';
import { renameDurably, syncFile, tidyAway, withScratchFolder } from './files';
import { checkThoroughly, versionOf } from './health';
import { DATABASE_FILE, fileStamp, type DataPaths } from './paths';

const DAYS_KEPT = 7;
const KEPT_FOR_EACH_OTHER_REASON = 5;
const UNDO_KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z]+)\.sqlite$/;

type BackupFile = Pick<Backup, 'name' | 'reason' | 'madeAt'>;

const backupName = (madeAt: number, reason: BackupReason): string => `${fileStamp(madeAt)}-${reason}.sqlite`;

/** Newest first. Files that we did not name are left alone. */
export function backupFiles(paths: DataPaths): BackupFile[] {
  const names = existsSync(paths.backups) ? readdirSync(paths.backups) : [];
  return names
    .flatMap((name) => {
      const [, hour, minute, second, word] = BACKUP_NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === word);
      const madeAt = Date.parse(`${hour}:${minute}:${second}`);
      return reason && !Number.isNaN(madeAt) ? [{ name, reason, madeAt }] : [];
    })
    .sort((a, b) => b.madeAt - a.madeAt);
}

function contentsOf(path: string, thorough: boolean): Backup['profiles'] {
  try {
    if (thorough) checkThoroughly(path);
    const games = versionOf(path) >= 2 ? 'SELECT max(number) FROM games WHERE profile_id = profiles.id' : '0';
    return withConnection(path, 'read', (db) =>
      db.all(`SELECT name, (SELECT count(*) FROM owned_cards WHERE profile_id = profiles.id AND NOT captive) AS cards,
                coalesce((${games}), 0) AS games FROM profiles ORDER BY id`),
    );
  } catch {
    return null;
  }
}

function describe(paths: DataPaths, file: BackupFile, thorough: boolean): Backup {
  const path = join(paths.backups, file.name);
  return { ...file, bytes: statSync(path).size, profiles: contentsOf(path, thorough) };
}

/** `thorough` checks them in full, down to the first good one. */
export function listBackups(paths: DataPaths, thorough: boolean): Backup[] {
  let seeking = thorough;
  return backupFiles(paths).map((file) => {
    const backup = describe(paths, file, seeking);
    seeking &&= !backup.profiles;
    return backup;
  });
}

/** Matching a listed name keeps a path out of it. */
export function backupPath(paths: DataPaths, name: string): string {
  if (!backupFiles(paths).some((file) => file.name === name)) throw new RefusalError('not-found');
  return join(paths.backups, name);
}

function rotate(paths: DataPaths, made: BackupFile): void {
  // The new one goes first whatever its time, so that a clock set back cannot make it delete itself.
  const older = backupFiles(paths).filter(({ name, reason }) => reason === made.reason && name !== made.name);
  const daily = made.reason === 'daily';
  // These may be the only copy of what a restore or a deletion removed.
  const keptSince = ['restore', 'deletion'].includes(made.reason) ? made.madeAt - UNDO_KEPT_MS : Infinity;
  const places = new Set<string>();
  for (const { name, madeAt } of [made, ...older]) {
    const place = daily ? localDate(madeAt) : name;
    const hasRoom = places.size < (daily ? DAYS_KEPT : KEPT_FOR_EACH_OTHER_REASON) || madeAt >= keptSince;
    if (hasRoom && !places.has(place)) places.add(place);
    else tidyAway(join(paths.backups, name));
  }
}

/** Takes the latest good backup out of rotation, before a damaged database is replaced with something else. */
export function keepLatestGoodBackup(paths: DataPaths): void {
  const latest = listBackups(paths, true).find(({ profiles }) => profiles);
  if (!latest || latest.reason === 'recovery') return;
  renameDurably(join(paths.backups, latest.name), join(paths.backups, backupName(latest.madeAt, 'recovery')));
}

/** A backup gets its name only when it is whole, checked and on disk. */
export function makeBackup(paths: DataPaths, reason: BackupReason, madeAt: number): Backup {
  const file = { name: backupName(madeAt, reason), reason, madeAt };
  withScratchFolder(paths, (folder) => {
    const copy = join(folder, DATABASE_FILE);
    withConnection(paths.database, 'read', (db) => db.run('VACUUM INTO ?', copy));
    // Before the check, since this waits for a virus scanner and SQLite hardly does.
    syncFile(copy);
    try {
      checkThoroughly(copy);
    } catch {
      // Either the original is damaged, which this throws, or only the copy is.
      checkThoroughly(paths.database);
      throw new RefusalError('backup-failed', { path: paths.backups });
    }
    renameDurably(copy, join(paths.backups, file.name));
  });
  rotate(paths, file);
  return describe(paths, file, false);
}
