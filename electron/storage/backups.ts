import { chmodSync, copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup, BackupFault, BackupReason, ProfileInBackup } from '@shared/contract/player';
import { RefusalError, type RefusalCode } from '@shared/core/result';
import { backupFile, backupFiles, type BackupFile } from './backup-files';
import { withConnection } from './connection';
import { errorCode, refusalFor } from './faults';
import { haveSameBytes, remove, renameDurably, syncFile, tidyAway, withFile, withScratchFolder } from './files';
import { checkThoroughly, versionOf } from './health';
import { patiently } from './held-files';
import { migrate, SCHEMA_VERSION } from './migrations';
import { DATABASE_FILE, type DataPaths } from './paths';
import { surplus } from './rotation';

const FAULTS: Partial<Record<RefusalCode, BackupFault>> = { 'database-damaged': 'damaged', 'database-newer': 'newer' };
const pathOf = ({ backups }: DataPaths, { name }: BackupFile): string => join(backups, name);

function faultOf(error: unknown, path: string): BackupFault | undefined {
  // As when a table is missing, or a migration meets a row without an owner.
  return /^SQLITE_(ERROR|CONSTRAINT)/.test(errorCode(error)) ? 'damaged' : FAULTS[refusalFor(error, path).code];
}

/** By a quick look, which can miss damage. */
function describe(paths: DataPaths, file: BackupFile): Backup {
  const { name, reason, madeAt } = file;
  const path = pathOf(paths, file);
  const listed = { name, reason, madeAt, bytes: 0, profiles: null };
  try {
    listed.bytes = statSync(path).size;
    if (file.isDamaged) return { ...listed, fault: 'damaged' };
    const games = versionOf(path) >= 2 ? 'SELECT max(number) FROM games WHERE profile_id = profiles.id' : '0';
    const cards = 'SELECT count(*) FROM owned_cards WHERE profile_id = profiles.id';
    const sql = `SELECT id AS profileId, name, created_at AS createdAt, coalesce((${games}), 0) AS games,
                   (${cards} AND NOT captive) AS cards, (${cards} AND won_from IS NOT NULL) AS cardsWon
                 FROM profiles ORDER BY id`;
    return { ...listed, profiles: withConnection(path, 'read', (db) => db.all<ProfileInBackup>(sql)), fault: null };
  } catch (error) {
    return { ...listed, fault: faultOf(error, path) ?? 'unreadable' };
  }
}

/** A name is only a mark, so failing to change it must not keep the player out. */
function rename(paths: DataPaths, file: BackupFile, changes: Partial<BackupFile>): void {
  try {
    renameDurably(pathOf(paths, file), pathOf(paths, backupFile({ ...file, ...changes })));
  } catch {
    // The folder is read-only.
  }
}

/** Makes an up-to-date, fully checked copy of a backup, or gives the reason why it cannot be used. */
export function copyBackup(paths: DataPaths, file: BackupFile, copy: string): BackupFault | null {
  try {
    withFile(pathOf(paths, file), 'r', () => undefined);
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    return 'unreadable';
  }
  for (const suffix of ['', '-wal', '-shm']) remove(copy + suffix);
  try {
    patiently(() => copyFileSync(pathOf(paths, file), copy));
    // A copy has the permissions of its original.
    chmodSync(copy, 0o600);
    // A copy that a virus scanner holds must not pass for a bad one.
    syncFile(copy);
    if (versionOf(copy) < SCHEMA_VERSION) withConnection(copy, 'write', migrate);
    checkThoroughly(copy);
    return null;
  } catch (error) {
    const fault = /^(EIO|EISDIR|ENOTSUP)$/.test(errorCode(error)) ? 'unreadable' : faultOf(error, copy);
    if (!fault) throw error;
    if (fault === 'damaged') rename(paths, file, { isDamaged: true });
    return fault;
  }
}

/** Copies the latest backup that passes a full check. Those that fail it on the way are marked. */
export function copyLatestGoodBackup(paths: DataPaths, copy: string): BackupFile | undefined {
  return backupFiles(paths).find((file) => !file.isDamaged && !copyBackup(paths, file, copy));
}

const latestGoodBackup = (paths: DataPaths): BackupFile | undefined =>
  withScratchFolder(paths, (folder) => copyLatestGoodBackup(paths, join(folder, DATABASE_FILE)));

/** `thorough` checks them in full, down to the first good one. */
export function listBackups(paths: DataPaths, thorough: boolean): Backup[] {
  if (thorough) latestGoodBackup(paths);
  return backupFiles(paths).map((file) => describe(paths, file));
}

/** Gives the latest good backup a kind of its own, before a damaged database is replaced with something else. */
export function keepLatestGoodBackup(paths: DataPaths): void {
  const latest = latestGoodBackup(paths);
  if (latest && latest.reason !== 'recovery') rename(paths, latest, { reason: 'recovery' });
}

function rotate(paths: DataPaths, folder: string): void {
  // One that cannot be read may be a newer release's, or not ours at all.
  const readable = backupFiles(paths).flatMap((file) => {
    const { bytes, profiles } = describe(paths, file);
    const progress = profiles?.map(
      (each) => [`${each.profileId} ${each.createdAt}`, each.games + each.cardsWon] as const,
    );
    return progress ? [{ ...file, bytes, progress: new Map(progress) }] : [];
  });
  // The new one has just been checked. Where it does not hold all that would go, the others must prove good too.
  const isAtRisk = surplus(readable).some(({ progress }) =>
    [...progress].some(([profile, reached]) => reached > (readable[0].progress.get(profile) ?? 0)),
  );
  const good = readable.filter((file) => !isAtRisk || !copyBackup(paths, file, join(folder, DATABASE_FILE)));
  for (const file of surplus(good)) tidyAway(pathOf(paths, file));
}

/** A backup gets its name only when it is whole, checked and on disk. */
export function makeBackup(paths: DataPaths, reason: BackupReason, madeAt: number): Backup {
  const latest = backupFiles(paths).at(0);
  return withScratchFolder(paths, (folder) => {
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
    // Launches without play would otherwise push the older days out with copies of one day.
    const renews = reason === 'daily' && latest?.reason === 'daily' && !describe(paths, latest).fault;
    if (renews && haveSameBytes(copy, pathOf(paths, latest))) return describe(paths, latest);
    const file = backupFile({ madeAt, reason, serial: (latest?.serial ?? 0) + 1, isDamaged: false });
    renameDurably(copy, pathOf(paths, file));
    rotate(paths, folder);
    return describe(paths, file);
  });
}
