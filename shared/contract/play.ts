import type { Advice } from '../core/brain';
import type { Duo } from '../core/duo';
import type { Frame } from '../core/game';
import type { Seed } from '../core/random';
import type { GameTypes, Scale } from '../core/rules';
import type { Mode, Outcome, Side } from '../core/terms';
import type { AnyGame, GameKind, Games } from '../games';

export interface GameHeader<Kind extends GameKind = GameKind> {
  readonly gameId: number;
  readonly kind: Kind;
  readonly variant: string;
  readonly mode: Mode;
  readonly assisted: boolean;
  readonly fingerprint: string;
  /** Null until the game is over. */
  readonly seed: Seed | null;
  /** The date of the daily challenge, on its retries too. */
  readonly dailyDate: string | null;
}

/** A move that is half made, such as cards placed or dice kept. Only its board knows what the values mean. */
export type Pending = readonly (string | number | null)[];

/** The screen has to change hands. */
export interface Curtain<Kind extends GameKind = GameKind> {
  /** Who is to lift it. */
  readonly seat: Side;
  /** What has happened since that seat last moved, as both may see it. */
  readonly news: readonly Frame<Games[Kind]>[];
}

export interface GameUpdate<Kind extends GameKind = GameKind> extends GameHeader<Kind> {
  /** The next move names this step. */
  readonly step: number;
  /** What has just happened, to animate. After resuming or an undo, the latest events, for the log only. */
  readonly frames: readonly Frame<Games[Kind]>[];
  readonly view: Games[Kind]['view'];
  /** While this is true, `game.advance` gets the opponent's next move. */
  readonly waitsForOpponent: boolean;
  /** The opponent's thinking failed, so it has made a `normal` move. */
  readonly opponentFellBack: boolean;
  readonly canUndo: boolean;
  /** Null for any number. Another hint at the same step costs none. */
  readonly hintsLeft: number | null;
  /** The coach has a settled round to go through. */
  readonly reviewable: boolean;
  readonly outcome: Outcome | null;
  readonly achievements: readonly string[];
  /** After resuming or an undo, what `game.keepPending` was given at this step. */
  readonly pending: Pending | null;
  /** In a game for two only. Like `outcome`, it is from the first seat, whichever the view is from. */
  readonly duo?: Duo;
  /** While it is down, `view` holds nobody's secrets and no move is taken. */
  readonly curtain?: Curtain<Kind>;
}

/** Its `frames` are the curtain's news, to animate. */
export interface Lifted extends GameUpdate {
  /** The latest events before those, for the log only. */
  readonly earlier: readonly Frame<AnyGame>[];
}

/** What a game for two can be set up from. */
export interface DuoOptions<Kind extends GameKind = GameKind> {
  /** Every profile, the present one first, with the ids of its cards in play. */
  readonly profiles: readonly { readonly profileId: number; readonly name: string; readonly deck: readonly string[] }[];
  /** Of the game in progress, or else of the last to finish. */
  readonly latest: (Games[Kind]['setup'] & { readonly duo?: Duo }) | null;
}

/** A finished game's table. One that is `unseen` has the frames and achievements of its last move, to show now. */
export interface Ending extends GameUpdate {
  readonly unseen: boolean;
}

export type Scaled<Values> = Values & { readonly scale: Scale };
export type ScaledAdvice<G extends GameTypes = AnyGame> = Scaled<Advice<G>>;

export const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** `idle`: no choice could have been an error. `decided`: none could change the result. Only a move that `mattered` earns praise. */
export type Weight = 'mattered' | 'idle' | 'decided' | 'forced';

export interface ReviewedMove<Kind extends GameKind = GameKind> {
  readonly step: number;
  /** The position in which the move was made. */
  readonly view: Games[Kind]['view'];
  readonly played: Games[Kind]['move'];
  readonly playedShare: number;
  /** Null where the player gave up at a moment with nothing else to choose. */
  readonly best: Games[Kind]['move'] | null;
  readonly bestShare: number;
  readonly grade: Grade;
  readonly weight: Weight;
  /** Graded good whatever its share, since a perfect player makes it too, to stay hard to read. */
  readonly forBalance: boolean;
  readonly gaveUp: boolean;
  /** An error whose answer a guess would miss. */
  readonly puzzle: boolean;
}

/** A game, or one of its hands. In the review's unit: result = start + skill + luck. */
export interface ReviewedRound<Kind extends GameKind = GameKind> {
  readonly moves: readonly ReviewedMove<Kind>[];
  readonly outcome: Outcome;
  /** The result, in the review's unit. */
  readonly worth: number;
  /** What the first position was worth with best play. */
  readonly start: number;
  /** What the player's choices gave away: zero or less. */
  readonly skill: number;
  /** The rest: draws, dice and the opponent's choices. */
  readonly luck: number;
}

export interface Review<Kind extends GameKind = GameKind> extends GameHeader<Kind> {
  readonly exact: boolean;
  readonly unit: Scale['unit'];
  /** At most a page of them. */
  readonly rounds: readonly ReviewedRound<Kind>[];
  /** The index of the first of `rounds`. */
  readonly from: number;
  readonly roundCount: number;
  /** From 0 to 1, over `rounds`. Null when they hold no choice that mattered, giving up aside. */
  readonly accuracy: number | null;
}

export interface PuzzleEntry {
  readonly puzzleId: number;
  readonly gameId: number;
  readonly step: number;
  readonly kind: GameKind;
  readonly grade: Grade;
  readonly solved: boolean;
  /** Tried, and never solved. */
  readonly failed: boolean;
  readonly playedAt: number;
}

export interface PuzzlePage {
  /** The first few, in the order to serve them. */
  readonly puzzles: readonly PuzzleEntry[];
  readonly unsolved: number;
}

export interface Puzzle<Kind extends GameKind = GameKind> extends Omit<PuzzleEntry, 'puzzleId'> {
  readonly kind: Kind;
  readonly view: Games[Kind]['view'];
  readonly played: Games[Kind]['move'];
}

export interface PuzzleVerdict<Kind extends GameKind = GameKind> {
  readonly solved: boolean;
  readonly grade: Grade;
  readonly share: number;
  readonly advice: ScaledAdvice<Games[Kind]>;
}
