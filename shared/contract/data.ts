export const BACKUP_REASONS = ['daily', 'manual', 'migration', 'import', 'restore', 'deletion', 'recovery'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

/** `unreadable` is the file's permissions or the disk, and not its contents. */
export type BackupFault = 'damaged' | 'newer' | 'unreadable';

export interface ProfileInBackup {
  readonly profileId: number;
  readonly name: string;
  readonly createdAt: number;
  readonly cards: number;
  readonly cardsWon: number;
  readonly games: number;
}

export interface Backup {
  readonly name: string;
  readonly reason: BackupReason;
  readonly madeAt: number;
  readonly bytes: number;
  /** Null if it has a `fault`. */
  readonly profiles: readonly ProfileInBackup[] | null;
  readonly fault: BackupFault | null;
}

/** A file that the host streams once, from `download/<token>`. */
export interface Download {
  readonly token: string;
  readonly fileName: string;
}

export const RECOVERY_STEPS = ['repaired', 'salvaged', 'rewritten'] as const;

/** What came back, and what did not, after damage or after the data folder vanished. */
export interface Recovery {
  /** `repaired` lost nothing. `rewritten` wrote the open database to its folder again. */
  readonly step: (typeof RECOVERY_STEPS)[number];
  /** Whole, in every profile, those in progress included. */
  readonly games: number;
  /** In progress, and perhaps without their last moves. */
  readonly gamesRewound: number;
  /** Listed in History, but their moves are gone. */
  readonly gamesWithoutMoves: number;
  readonly gamesLost: number;
  /**
   * What may not be as it was: a part of progress, `profiles`, `chart`, `puzzles` or `reminders`. With `uncounted`, more
   * games may be lost than `gamesLost` says.
   */
  readonly rebuilt: readonly string[];
  /** When the backup that filled the gaps was made. */
  readonly backupMadeAt: number | null;
}
