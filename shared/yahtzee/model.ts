import type { Duo, SeenDuo } from '../core/duo';
import type { CLASSIC, Level, Outcome, Side } from '../core/terms';

export const CATEGORIES = ['pair', 'three', 'four', 'yahtzee', 'mess'] as const;
export type Category = (typeof CATEGORIES)[number];
export type MatchCategory = Exclude<Category, 'mess'>;

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
/** Where the five dice lie, left to right. Moves name dice by place, since faces repeat. */
export const PLACES: readonly number[] = [0, 1, 2, 3, 4];
export const TURNS_EACH = 5;
export const REROLLS = 2;
export const HIGH_ROLLER_TOTAL = 80;
/** What perfect play for points makes. */
export const BEST_AVERAGE_TOTAL = 63.658795;

export interface YahtzeeSetup {
  readonly variant: typeof CLASSIC;
  /** Unused with `duo`. */
  readonly level: Level;
  readonly duo?: Duo;
}

/** `places` rise strictly, so that a choice has one spelling. Rolling none ends the turn. */
export interface Reroll {
  readonly type: 'reroll';
  readonly places: readonly number[];
}

export type YahtzeeMove = { readonly type: 'roll' } | Reroll | { readonly type: 'abandon' };

export interface TurnScore {
  /** Null for a lost turn. */
  readonly category: Category | null;
  readonly points: number;
}

export type YahtzeeEvent =
  | { readonly type: 'kept'; readonly side: Side; readonly places: readonly number[] }
  /** The new faces of the dice that were not kept, left to right. */
  | { readonly type: 'rolled'; readonly side: Side; readonly faces: readonly number[] }
  | ({ readonly type: 'scored'; readonly side: Side } & TurnScore)
  | { readonly type: 'ended'; readonly outcome: Outcome; readonly abandoned: boolean };

export interface Scoring extends TurnScore {
  /** The largest match, whether or not its category is free. */
  readonly match: MatchCategory | null;
  /** The places of the dice that add up to `points`. */
  readonly counted: readonly number[];
}

export interface Turn extends Scoring {
  readonly dice: readonly number[];
}

export interface YahtzeeTable {
  readonly level: Level;
  readonly duo?: Duo;
  readonly turns: Readonly<Record<Side, readonly Turn[]>>;
  /** Null until the turn's first roll. */
  readonly dice: readonly number[] | null;
  /** The places that sat out the latest roll. */
  readonly kept: readonly number[];
  readonly rerolls: number;
  readonly outcome: Outcome | null;
  readonly abandoned: boolean;
}

export interface ScoreCard {
  readonly turns: readonly Turn[];
  readonly total: number;
}

export interface YahtzeeView extends Omit<YahtzeeTable, 'turns'> {
  readonly duo?: SeenDuo;
  readonly cards: Readonly<Record<Side, ScoreCard>>;
  /** Null once no turn is left. */
  readonly toMove: Side | null;
  /** From 1 to 5. */
  readonly round: number;
  /** What `dice` would score as they lie. */
  readonly prospect: Scoring | null;
  /** The turn that ended last. */
  readonly previous: (Turn & { readonly side: Side }) | null;
  /** The kinds of move open to the player. A reroll may name any places. */
  readonly legal: readonly YahtzeeMove['type'][];
}

export interface YahtzeeKnowledge {
  /** Null unless this side is choosing what to keep. */
  readonly dice: readonly number[] | null;
  readonly rerolls: number;
  /** Of both sides, this turn included. */
  readonly turnsLeft: number;
  readonly used: readonly Category[];
  readonly theirUsed: readonly Category[];
  readonly lead: number;
}

export interface YahtzeeInsight {
  /** How the turn ends after the best choice and best play. */
  readonly chances: Readonly<Record<Category | 'lost', number>>;
  readonly turnPoints: number;
  /** The choice that makes the most points over the game, where that is worse for winning. */
  readonly forPoints: { readonly move: Reroll; readonly share: number } | null;
}
