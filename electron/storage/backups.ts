import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup, BackupReason } from '@shared/contract/data';
import { RefusalError } from '@shared/core/result';
import { backupFile, backupFiles, type BackupFile } from './backup-files';
import { withConnection } from './connection';
import { haveSameBytes, renameDurably, syncFile, tidyAway, withScratchFolder } from './files';
import { checkThoroughly, versionOf } from './health';
import { DATABASE_FILE, type DataPaths } from './paths';
import { surplus } from './rotation';

type ProfileInBackup = NonNullable<Backup['profiles']>[number] & { readonly key: string; readonly cardsWon: number };

function profilesIn(path: string, thorough: boolean): ProfileInBackup[] | null {
  try {
    if (thorough) checkThoroughly(path);
    const games = versionOf(path) >= 2 ? 'SELECT max(number) FROM games WHERE profile_id = profiles.id' : '0';
    const cards = 'SELECT count(*) FROM owned_cards WHERE profile_id = profiles.id';
    return withConnection(path, 'read', (db) =>
      db.all(`SELECT name, id || ' ' || created_at AS key, coalesce((${games}), 0) AS games,
                (${cards} AND NOT captive) AS cards, (${cards} AND won_from IS NOT NULL) AS cardsWon
              FROM profiles ORDER BY id`),
    );
  } catch {
    return null;
  }
}

function describe(paths: DataPaths, { name, reason, madeAt }: BackupFile, thorough: boolean): Backup {
  const path = join(paths.backups, name);
  const profiles = profilesIn(path, thorough)?.map(({ name, cards, games }) => ({ name, cards, games })) ?? null;
  return { name, reason, madeAt, bytes: statSync(path).size, profiles };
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

function rotate(paths: DataPaths): void {
  const readable = backupFiles(paths).flatMap((file) => {
    const path = join(paths.backups, file.name);
    const progress = profilesIn(path, false)?.map(({ key, games, cardsWon }) => [key, games + cardsWon] as const);
    // One that cannot be read may be a newer release's, or not ours at all.
    return progress ? [{ ...file, path, bytes: statSync(path).size, progress: new Map(progress) }] : [];
  });
  for (const { path } of surplus(readable)) tidyAway(path);
}

/** Gives the latest good backup a kind of its own, before a damaged database is replaced with something else. */
export function keepLatestGoodBackup(paths: DataPaths): void {
  const latest = backupFiles(paths).find(({ name }) => profilesIn(join(paths.backups, name), true));
  if (!latest || latest.reason === 'recovery') return;
  const { name } = backupFile({ ...latest, reason: 'recovery' });
  renameDurably(join(paths.backups, latest.name), join(paths.backups, name));
}

/** A backup gets its name only when it is whole, checked and on disk. */
export function makeBackup(paths: DataPaths, reason: BackupReason, madeAt: number): Backup {
  const latest = backupFiles(paths).at(0);
  const made = withScratchFolder(paths, (folder) => {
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
    const renews = reason === 'daily' && latest?.reason === 'daily';
    if (renews && haveSameBytes(copy, join(paths.backups, latest.name))) return latest;
    const file = backupFile({ madeAt, reason, serial: (latest?.serial ?? 0) + 1 });
    renameDurably(copy, join(paths.backups, file.name));
    return file;
  });
  rotate(paths);
  return describe(paths, made, false);
}
