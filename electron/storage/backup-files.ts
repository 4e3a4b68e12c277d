import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_REASONS, type Backup } from '@shared/contract/data';
import { RefusalError } from '@shared/core/result';
import { fileStamp, type DataPaths } from './paths';

const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z]+)(?:-(\d{1,12}))?\.sqlite$/;

export interface BackupFile extends Pick<Backup, 'name' | 'reason' | 'madeAt'> {
  /** Counts the backups, since a clock can be wrong. The first release's have none, and count as 0. */
  readonly serial: number;
}

export function backupFile({ madeAt, reason, serial }: Omit<BackupFile, 'name'>): BackupFile {
  return { name: `${fileStamp(madeAt)}-${reason}-${serial}.sqlite`, madeAt, reason, serial };
}

/** The latest first. Files that we did not name are left alone. */
export function backupFiles(paths: DataPaths): BackupFile[] {
  const names = existsSync(paths.backups) ? readdirSync(paths.backups) : [];
  return names
    .flatMap((name) => {
      const [, hour, minute, second, word, serial = 0] = BACKUP_NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === word);
      const madeAt = Date.parse(`${hour}:${minute}:${second}`);
      return reason && !Number.isNaN(madeAt) ? [{ name, reason, madeAt, serial: Number(serial) }] : [];
    })
    .sort((a, b) => b.serial - a.serial || b.madeAt - a.madeAt);
}

/** Matching a listed name keeps a path out of it. */
export function backupPath(paths: DataPaths, name: string): string {
  if (!backupFiles(paths).some((file) => file.name === name)) throw new RefusalError('not-found');
  return join(paths.backups, name);
}
