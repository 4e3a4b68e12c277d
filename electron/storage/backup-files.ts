import { BACKUP_REASONS, type Backup } from '@shared/contract/player';
import { RefusalError } from '@shared/core/result';
import { namesIn } from './files';
import { fileStamp, type DataPaths } from './paths';

const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z]+)(?:-(\d{1,12}))?(-damaged)?\.sqlite$/;

export interface BackupFile extends Pick<Backup, 'name' | 'reason' | 'madeAt'> {
  /** Counts the backups, since a clock can be wrong. The first release's have none, and count as 0. */
  readonly serial: number;
  /** A full check has found it so. */
  readonly isDamaged: boolean;
}

export function backupFile(file: Omit<BackupFile, 'name'>): BackupFile {
  const { madeAt, reason, serial, isDamaged } = file;
  return { ...file, name: `${fileStamp(madeAt)}-${reason}-${serial}${isDamaged ? '-damaged' : ''}.sqlite` };
}

/** The latest first. Files that we did not name are left alone. */
export function backupFiles(paths: DataPaths): BackupFile[] {
  return namesIn(paths.backups)
    .flatMap((name) => {
      const [, hour, minute, second, word, serial = 0, damaged] = BACKUP_NAME.exec(name) ?? [];
      const reason = BACKUP_REASONS.find((known) => known === word);
      const madeAt = Date.parse(`${hour}:${minute}:${second}`);
      const file = { name, madeAt, serial: Number(serial), isDamaged: Boolean(damaged) };
      return reason && !Number.isNaN(madeAt) ? [{ ...file, reason }] : [];
    })
    .sort((a, b) => b.serial - a.serial || b.madeAt - a.madeAt);
}

/** Matching a listed name keeps a path out of it. */
export function backupNamed(paths: DataPaths, name: string): BackupFile {
  const found = backupFiles(paths).find((file) => file.name === name);
  if (!found) throw new RefusalError('not-found');
  return found;
}
