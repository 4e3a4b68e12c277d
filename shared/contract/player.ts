import type { Campaign } from '../battle/campaign';
import type { CardId } from '../battle/card';
import type { RivalId } from '../battle/model';
import type { Refusal } from '../core/result';
import type { GameKind, Mode, Outcome } from '../core/terms';
import type { Settings } from './settings';

export interface Profile {
  readonly profileId: number;
  readonly name: string;
  readonly cards: number;
  readonly games: number;
  readonly createdAt: number;
}

export interface GameInProgress {
  readonly kind: GameKind;
  readonly mode: Mode;
  readonly opponent: string;
}

export interface PlayerStatus {
  readonly profile: Profile;
  readonly settings: Settings;
  /** The latest played first. */
  readonly inProgress: readonly GameInProgress[];
  readonly daily: {
    /** The local date, as 2026-12-31. */
    readonly date: string;
    readonly rivalId: RivalId;
    readonly attempted: boolean;
    readonly outcome: Outcome | null;
  };
}

export type AppStatus = {
  readonly version: string;
  readonly host: 'electron' | 'browser';
  readonly dataDir: string;
} & (
  | { readonly problem: null; readonly player: PlayerStatus }
  /** The database is not open. Only the `app`, `backup` and `storage` calls are served. */
  | { readonly problem: Refusal; readonly player: null }
);

export interface CardHistory {
  readonly wonAt: number;
  /** Null for a starter card. */
  readonly wonFrom: RivalId | null;
  /** Battles in which it was placed, and how its clashes went. */
  readonly battles: number;
  readonly clashesWon: number;
  readonly clashesLost: number;
}

export interface Collection {
  readonly campaign: Campaign;
  /** For each owned card. */
  readonly cards: Readonly<Record<CardId, CardHistory>>;
  /** A battle for stakes is in progress, so the deck cannot change. */
  readonly frozen: boolean;
}
