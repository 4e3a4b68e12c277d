export const RANKS = [1, 2, 3, 4, 5] as const;
export type Rank = (typeof RANKS)[number];

// These four are part of the run's rules, so a change needs a new version. What can be tuned is in difficulty.ts.
/** The last is the champions'. */
export const STEPS = 7;
export const OFFER_SIZE = 3;
export const HIGHEST_VALUE = 9;
export const HONED_VALUES = 2;

/** Bounds a saved run's lives, decks and draft. It is above any tuning of them, and is never lowered. */
export const SAVED_LIMIT = 20;

export const PRIZE_CARDS = 3;
/** The Gauntlet opens when the rival on this rung is beaten, counting from 1. */
export const OPENING_RUNG = 3;

/** What History and the statistics file a run under, in place of an opponent. */
export const rankId = (rank: Rank): string => `rank-${rank}`;

export function rankOf(id: string): Rank | undefined {
  return RANKS.find((rank) => rankId(rank) === id);
}

import type { CLASSIC, Level, Outcome } from '../../core/terms';
import type { CardId, CardType, Tier, Triple, TypedCard } from '../content/card';
import type { RivalId } from '../content/rivals';
import type { CharmId } from '../effects/charms';
import type { TableRule } from '../effects/table-rules';
import type { BattleEvent, BattleKnowledge, BattleMove, BattleView, ShownBattleEvent } from '../rules/model';

export type RunStart = { readonly kind: 'gauntlet'; readonly rank: Rank } & (
  { readonly mode: 'regular' } | { readonly mode: 'practice'; readonly seed?: string }
);

export interface PoolCard extends TypedCard {
  readonly tier: Tier;
}

/** The most that a run can have of each. It begins with all its lives. */
export interface RunLimits {
  readonly lives: number;
  readonly deck: number;
  readonly charms: number;
}

export interface StepPlan {
  /** The rewards of its two tables: one of these pairs, in either order. */
  readonly rewards: readonly Fork<RewardKind>[];
  /** How many of its two tables add a rule. */
  readonly ruled: 0 | 1 | 2;
  /** Of the three cards that a card reward offers. */
  readonly cardTiers: Triple<Tier>;
  /** The mean tier that a player's deck tends to have here. Under Reverse a rival's strength is mirrored about it. */
  readonly par: number;
}

export interface RankPlan {
  /** By step: the mean tier of a rival's deck, and how it plays. */
  readonly strength: readonly number[];
  readonly levels: readonly Level[];
  /** How many of its charms a champion brings. */
  readonly championCharms: number;
}

export interface Host {
  readonly rivalId: RivalId;
  /** Its deck is of these types, as far as the cards of each tier go. */
  readonly types: readonly CardType[];
}

export interface Champion extends Host {
  readonly rule: TableRule;
  /** It brings the first of these. */
  readonly charms: readonly CharmId[];
  /** Added to the step's strength, so that the champions are about as hard as each other. */
  readonly edge: number;
}

/** A card has a shape if its six values, each times its weight, add up to `least` or more. */
export interface Shape {
  readonly weights: readonly number[];
  readonly least: number;
}

/** What a charm goes with. What it does is named by its id. */
export interface CharmTraits {
  readonly id: CharmId;
  readonly type?: CardType;
  readonly shape?: Shape;
  readonly builds: readonly string[];
}

/** All the content of a run but its cards, as difficulty.ts and builds.ts had it when the run began. */
export interface RunPlan extends RankPlan {
  readonly limits: RunLimits;
  readonly everyTable: readonly TableRule[];
  readonly draft: readonly Triple<Tier>[];
  readonly steps: readonly StepPlan[];
  readonly addedRules: readonly TableRule[];
  readonly rewardEdge: Readonly<Record<RewardKind, number>>;
  readonly tierSpread: readonly number[];
  readonly hosts: readonly Host[];
  readonly champions: readonly Champion[];
  /** Those that can be offered, in the order that an offer shuffles. */
  readonly charms: readonly CharmTraits[];
}

export interface RunSetup {
  readonly variant: typeof CLASSIC;
  readonly rank: Rank;
  /** The Full Deck as it was when the run began. A run reads this, never the catalog. */
  readonly pool: readonly PoolCard[];
  readonly plan: RunPlan;
}

/** A card's six values are numbered 0 to 5: its blades from the left, and then its shields. */
export type ValuePlace = number;

export interface RunCard extends PoolCard {
  /** The values that have been raised, once for each time. `attack` and `defend` include them. */
  readonly raised: readonly ValuePlace[];
}

export const REWARD_KINDS = ['card', 'honing', 'charm'] as const;
export type RewardKind = (typeof REWARD_KINDS)[number];

/** One of the two tables of a step. */
export interface Stop<Card = CardId> {
  readonly rivalId: RivalId;
  readonly level: Level;
  readonly deck: readonly Card[];
  readonly rules: readonly TableRule[];
  /** Only a champion has any. */
  readonly charms: readonly CharmId[];
  /** Null at a champion's table. */
  readonly reward: RewardKind | null;
}

export type Fork<Table> = readonly [Table, Table];
export type Way = 0 | 1;

/** A honing's cards are those of the deck that may be honed. */
export type Offer<Card = CardId> =
  | { readonly kind: 'draft' | 'card' | 'honing'; readonly cards: readonly Card[] }
  | { readonly kind: 'charm'; readonly charms: readonly CharmId[] };

/** A battle that has been fought. Steps count from 0. */
export interface Bout {
  readonly step: number;
  readonly way: Way;
  readonly outcome: Outcome;
}

/** How far a run got, and with what. */
export interface RunRecord {
  readonly cleared: boolean;
  /** The steps that were passed. */
  readonly steps: number;
  readonly wins: number;
  readonly lives: number;
  readonly deck: readonly RunCard[];
  readonly charms: readonly CharmId[];
}

/** Each of these is a move, and is recorded as an event of the same shape. */
export type Choice =
  /** From the draft or as a reward. Only a reward may come with a `drop`. */
  | { readonly type: 'add'; readonly card: CardId; readonly drop: CardId | null }
  | { readonly type: 'hone'; readonly card: CardId; readonly values: readonly [ValuePlace, ValuePlace] }
  | { readonly type: 'wear'; readonly charm: CharmId; readonly replace: CharmId | null }
  | { readonly type: 'decline' }
  | { readonly type: 'sit'; readonly way: Way }
  /** Leaves the table of a battle that is over. After the last one, its event is `finished`. */
  | { readonly type: 'rise' };

export type MoveInBattle = Extract<BattleMove, { type: 'place' | 'attack' | 'call' | 'concede' }>;
export type RunMove = Choice | MoveInBattle | { readonly type: 'abandon' };

type PublicRunEvent =
  | Choice
  | { readonly type: 'offered'; readonly offer: Offer }
  /** The battle's result takes effect on the run. */
  | { readonly type: 'settled' }
  | { readonly type: 'finished'; readonly abandoned: boolean; readonly record: RunRecord };

export type RunEvent =
  /** Every later offer is drawn from `key` and its place on the road, whatever happens in the battles. */
  | { readonly type: 'laid'; readonly key: string; readonly road: readonly Fork<Stop>[] }
  | { readonly type: 'battle'; readonly event: BattleEvent }
  | PublicRunEvent;

export type ShownRunEvent =
  { readonly type: 'laid' } | { readonly type: 'battle'; readonly event: ShownBattleEvent } | PublicRunEvent;

/** `result` is a battle that is over and still on the table. */
export type RunPhase = 'draft' | 'road' | 'battle' | 'result' | 'reward' | 'over';

/** What a run's table and its view have in common. */
export interface Standing {
  readonly phase: RunPhase;
  /** The step to be played next, from 0, which is also the number passed. */
  readonly step: number;
  readonly lives: number;
  readonly deck: readonly RunCard[];
  readonly charms: readonly CharmId[];
  readonly bouts: readonly Bout[];
  /** The table of the battle in `battle`. */
  readonly seat: Omit<Bout, 'outcome'> | null;
  readonly abandoned: boolean;
}

export interface Signpost extends Omit<Stop, 'deck'> {
  /** Those of its rules that not every table has. */
  readonly added: readonly TableRule[];
}

export interface RunView extends Standing {
  readonly rank: Rank;
  readonly limits: RunLimits;
  /** How many cards are drafted. */
  readonly picks: number;
  /** All seven steps are known from the start. */
  readonly road: readonly Fork<Signpost>[];
  /** On the road: this step's two tables, with their decks. */
  readonly fork: Fork<Signpost & Stop<PoolCard>> | null;
  readonly offer: Offer<RunCard> | null;
  readonly battle: BattleView | null;
}

/** Null between battles, where nobody but the player has anything to decide. */
export type RunKnowledge = { readonly battle: BattleKnowledge; readonly level: Level } | null;
