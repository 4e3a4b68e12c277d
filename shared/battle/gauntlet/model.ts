import type { CLASSIC, Level, Outcome } from '../../core/terms';
import type { CardId, Tier, TypedCard } from '../card';
import type { CharmId } from '../charms';
import type { BattleEvent, BattleKnowledge, BattleMove, BattleView, RivalId, ShownBattleEvent } from '../model';
import type { TableRule } from '../table-rules';
import type { Rank } from './limits';

export type RunStart = { readonly kind: 'gauntlet'; readonly rank: Rank } & (
  { readonly mode: 'regular' } | { readonly mode: 'practice'; readonly seed?: string }
);

export interface PoolCard extends TypedCard {
  readonly tier: Tier;
}

export interface RunSetup {
  readonly variant: typeof CLASSIC;
  readonly rank: Rank;
  /** The Full Deck as it was when the run began. A run reads this, never the catalog. */
  readonly pool: readonly PoolCard[];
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

export type Signpost = Omit<Stop, 'deck'>;

export interface RunView extends Standing {
  readonly rank: Rank;
  /** All seven steps are known from the start. */
  readonly road: readonly Fork<Signpost>[];
  /** On the road: this step's two tables, with their decks. */
  readonly fork: Fork<Stop<PoolCard>> | null;
  readonly offer: Offer<RunCard> | null;
  readonly battle: BattleView | null;
}

/** Null between battles, where nobody but the player has anything to decide. */
export type RunKnowledge = { readonly battle: BattleKnowledge; readonly level: Level } | null;
