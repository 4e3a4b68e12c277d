import type { Fault, Refusal } from '../core/result';
import type { Mode, Outcome } from '../core/terms';
import type { GameKind } from '../games';
import { DEFAULT_SETTINGS, type Settings } from './settings';

export interface Profile {
  readonly profileId: number;
  readonly name: string;
  readonly cards: number;
  readonly games: number;
  readonly createdAt: number;
}

export interface GameListing {
  readonly gameId: number;
  readonly kind: GameKind;
  readonly variant: string;
  readonly mode: Mode;
  readonly opponent: string;
  /** The date of the daily challenge, on its retries too. */
  readonly dailyDate: string | null;
}

export interface PlayerStatus {
  readonly profile: Profile;
  readonly settings: Settings;
  /** The latest played first. */
  readonly inProgress: readonly GameListing[];
  /** The latest first. */
  readonly unseenEndings: readonly GameListing[];
  readonly daily: {
    /** The local date, as 2026-12-31. */
    readonly date: string;
    readonly attempted: boolean;
    readonly outcome: Outcome | null;
    readonly points: number | null;
  };
}

export type AppStatus = {
  readonly version: string;
  readonly host: 'electron' | 'browser';
  readonly dataDir: string;
  /** Changes when the data becomes another's: with a switch of profile, or a restore. */
  readonly dataId: string;
  /** Until it is dismissed. `keptIn` holds the damaged file. */
  readonly recovery: (Recovery & { readonly keptIn: string | null }) | null;
} & (
  | { readonly problem: null; readonly player: PlayerStatus }
  /** The database is not open. Only the `app`, `backup` and `storage` calls are served. The settings are the last seen. */
  | { readonly problem: Refusal; readonly player: null; readonly settings: Settings }
);

export function settingsOf(status: AppStatus | null): Settings {
  if (!status) return DEFAULT_SETTINGS;
  return status.player ? status.player.settings : status.settings;
}

export interface Imported {
  readonly profile: Profile;
  readonly gamesLeftOut: number;
  /** The first few of the things that were left out or put right, and how many there were in all. */
  readonly faults: readonly Fault[];
  readonly faultCount: number;
}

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
