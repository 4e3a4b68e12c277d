import type { Duo } from '../core/duo';
import type { Frame } from '../core/game';
import type { Tallies } from '../core/rules';
import type { Mode, Outcome, Side } from '../core/terms';
import type { GameKind, Games } from '../games';
import type { GameHeader } from './play';

export interface HistoryEntry {
  readonly gameId: number;
  readonly kind: GameKind;
  readonly variant: string;
  readonly mode: Mode;
  /** A rival's id, a level, `dealer` or `friend`. */
  readonly opponent: string;
  /** In a game for two only. The outcome and the score are then the first seat's, and either may have conceded. */
  readonly duo?: Duo;
  readonly outcome: Outcome;
  /** The player gave it up. */
  readonly conceded: boolean;
  readonly score: Readonly<Record<Side, number>>;
  /** A run's score, beside the battles that it won and lost. Those of the second release have none. */
  readonly points: number | null;
  readonly cardWon: string | null;
  readonly cardLost: string | null;
  readonly assisted: boolean;
  readonly accuracy: number | null;
  readonly reviewable: boolean;
  /** Like all times, in milliseconds since 1970. */
  readonly finishedAt: number;
}

export interface HistoryPage {
  /** Newest first. */
  readonly entries: readonly HistoryEntry[];
  /** The `before` of the next page. */
  readonly next: number | null;
}

/** A round that a replay can jump to, as a battle of a run is. */
export interface Chapter {
  /** The index of its first frame. */
  readonly frame: number;
  readonly opponent: string;
  readonly outcome: Outcome;
}

export interface Replay<Kind extends GameKind = GameKind> extends GameHeader<Kind> {
  readonly entry: HistoryEntry;
  /** At most a page of them, starting at the index `from`. */
  readonly frames: readonly Frame<Games[Kind]>[];
  readonly from: number;
  readonly frameCount: number;
  /** In a game that has any, one for each round. */
  readonly chapters: readonly Chapter[];
}

export interface ResultTotals {
  readonly kind: GameKind;
  /** Null for all opponents together. */
  readonly opponent: string | null;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
  /** Unassisted wins in a row. */
  readonly streak: number;
  readonly bestStreak: number;
}

export interface Point {
  readonly at: number;
  readonly value: number;
}

/** Of one variant or of all, in every game that has it. */
export interface Totals {
  readonly results: readonly ResultTotals[];
  /** Each game's `summarize` names its counters. */
  readonly tallies: Readonly<Record<GameKind, Tallies>>;
}

export interface Statistics {
  /** Of every variant together: what a figure covers unless it names a table. A streak is that of the best table. */
  readonly all: Totals;
  /** The classic variant, and each other that has been played. */
  readonly variants: Readonly<Record<string, Totals>>;
  /** Cards owned, oldest first, thinned to a few hundred points. */
  readonly collection: readonly Point[];
  /** Of the latest unassisted games, oldest first. */
  readonly accuracy: Readonly<Record<GameKind, readonly Point[]>>;
  /** Every achievement that there is, in the order to show them. `all` belongs to no single game. */
  readonly achievementList: readonly { readonly id: string; readonly game: GameKind | 'all' }[];
  /** When each earned achievement was earned. */
  readonly achievements: Readonly<Partial<Record<string, number>>>;
}

/** A day's counted attempt, once it is finished or has beaten a champion. */
export interface DailyResult {
  readonly date: string;
  readonly gameId: number;
  readonly outcome: Outcome | null;
  readonly points: number | null;
  /** Any battle does, and a run that has beaten a champion, however long after its day. */
  readonly keepsStreak: boolean;
}

export interface DailyRecord {
  /** Those of the month, in order. The figures are of all months. */
  readonly days: readonly DailyResult[];
  readonly firstDate: string | null;
  readonly played: number;
  readonly won: number;
  readonly bestPoints: number;
  readonly streak: number;
  readonly bestStreak: number;
}
