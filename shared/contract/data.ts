export const BACKUP_REASONS = ['daily', 'manual', 'migration', 'import', 'restore', 'deletion', 'recovery'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  readonly name: string;
  readonly reason: BackupReason;
  readonly madeAt: number;
  readonly bytes: number;
  /** What it holds. Null if it cannot be read. */
  readonly profiles: readonly { readonly name: string; readonly cards: number; readonly games: number }[] | null;
}

/** A file that the host streams once, from `download/<token>`. */
export interface Download {
  readonly token: string;
  readonly fileName: string;
}
