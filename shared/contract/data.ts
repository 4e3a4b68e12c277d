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

export const RECOVERY_STEPS = ['repaired', 'salvaged', 'rewritten'] as const;
export const REBUILT_PARTS = [
  'profiles',
  'holdings',
  'totals',
  'puzzles',
  'reminders',
  'unfinished',
  'uncounted',
] as const;

/** What came back, and what did not, after damage or after the data folder vanished. */
export interface Recovery {
  /** `repaired` lost nothing. `rewritten` wrote the open database to its folder again. */
  readonly step: (typeof RECOVERY_STEPS)[number];
  /** Whole, in every profile, those in progress included. */
  readonly games: number;
  /** Listed in History, but their moves are gone. */
  readonly gamesWithoutMoves: number;
  readonly gamesLost: number;
  /**
   * Could not be read whole, and so were worked out again from the backup and the games. `unfinished` games may have
   * lost their last moves, and with `uncounted` more games may be lost than `gamesLost` says.
   */
  readonly rebuilt: readonly (typeof REBUILT_PARTS)[number][];
  /** When the backup that filled the gaps was made. */
  readonly backupMadeAt: number | null;
}
