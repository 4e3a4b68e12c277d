import type { Fault } from '../core/faults';
import type { Refusal } from '../core/result';
import type { Mode, Outcome } from '../core/terms';
import type { GameKind } from '../games';
import type { Recovery } from './data';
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
    readonly rivalId: string;
    readonly attempted: boolean;
    readonly outcome: Outcome | null;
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
