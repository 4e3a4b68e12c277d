import type { CardId } from '../content/card';
import type { Rank } from '../gauntlet/limits';
import type { RunRecord } from '../gauntlet/model';
import type { Prize } from './gauntlet-progress';

export interface RankRecord extends RunRecord {
  readonly rank: Rank;
  readonly finishedAt: number;
}

export interface OpenPrize extends Prize {
  /** Those of its cards that may be kept now. There is at least one. */
  readonly lacked: readonly CardId[];
}

/** Where a profile stands with the Gauntlet, between runs. */
export interface Lobby {
  readonly open: boolean;
  /** The highest that may be played. */
  readonly rank: Rank;
  /** Of each rank that has been played. */
  readonly best: readonly RankRecord[];
  /** Oldest first. */
  readonly prizes: readonly OpenPrize[];
  /** A battle for stakes is in progress, so cards that are kept arrive when it ends. */
  readonly frozen: boolean;
}

export interface GauntletCalls {
  'gauntlet.get': { request: Record<string, never>; reply: Lobby };
  'gauntlet.claim': { request: { readonly clearing: number; readonly cards: readonly CardId[] }; reply: Lobby };
}
