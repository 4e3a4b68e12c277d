import type { Stored } from '../../core/schemas';
import type { Level, Outcome } from '../../core/terms';
import type { CardId, PoolCard } from '../content/card';
import type { CharmId } from '../effects/charms';
import type { TableRule } from '../effects/table-rules';
import type { BattleKnowledge, BattleMove, BattleView, ShownBattleEvent } from '../rules/model';
import type { Rank } from './limits';
import type { runSchemas, stop } from './schemas';

// What is saved is written out and explained in schemas.ts and record-schemas.ts.
export type RunStart = Stored<typeof runSchemas.start>;
export type RunSetup = Stored<typeof runSchemas.setup>;
export type RunPlan = RunSetup['plan'];
export type RankPlan = Pick<RunPlan, 'strength' | 'levels' | 'championCharms'>;
export type RunLimits = RunPlan['limits'];
export type Host = RunPlan['hosts'][number];
export type Champion = RunPlan['champions'][number];
export type CharmTraits = RunPlan['charms'][number];

export type RunMove = Stored<typeof runSchemas.move>;
export type RunEvent = Stored<typeof runSchemas.event>;
/** A move that is recorded as an event of the same shape. */
export type Choice = Extract<RunMove, { type: RunEvent['type'] }>;
export type MoveInBattle = Extract<RunMove, { type: BattleMove['type'] }>;
export type RunRecord = Extract<RunEvent, { type: 'finished' }>['record'];
export type RunCard = RunRecord['deck'][number];
export type Stop<Card = CardId> = Omit<Stored<typeof stop>, 'deck'> & { readonly deck: readonly Card[] };

export type ShownRunEvent =
  | { readonly type: 'laid' }
  | { readonly type: 'battle'; readonly event: ShownBattleEvent }
  | Exclude<RunEvent, { type: 'laid' | 'battle' }>;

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

/** `result` is a battle that is over and still on the table. */
type RunPhase = 'draft' | 'road' | 'battle' | 'result' | 'reward' | 'over';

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
