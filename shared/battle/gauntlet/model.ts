import type { Stored } from '../../core/schemas';
import type { Level, Outcome } from '../../core/terms';
import type { CardId, PoolCard } from '../content/card';
import type { CharmId } from '../effects/charms';
import type { TableRule } from '../effects/table-rules';
import type { BattleKnowledge, BattleMove, BattleView, ShownBattleEvent } from '../rules/model';
import type { EncounterId, KitId, Rank, StopKind } from './limits';
import type { RunPlan, Step } from './plan';
import type { drawnOffer, rivalTable, runSchemas } from './schemas';

// What is saved is written out and explained in plan.ts, schemas.ts and record-schemas.ts.
export type RunStart = Stored<typeof runSchemas.start>;
export type RunSetup = Stored<typeof runSchemas.setup>;
export type RunLimits = RunPlan['limits'];
export type Host = RunPlan['hosts'][number];
export type Champion = RunPlan['champions'][number];
export type CharmTraits = RunPlan['charms'][number];
export type Encounter = RunPlan['encounters'][number];
export type CardChange = NonNullable<Encounter['all']>;

export type RunMove = Stored<typeof runSchemas.move>;
export type RunEvent = Stored<typeof runSchemas.event>;
/** A move that is recorded as an event of the same shape. */
export type Choice = Extract<RunMove, { type: RunEvent['type'] }>;
/** An answer to an offer. */
export type Deal = Exclude<Choice, { type: 'sit' | 'rise' }>;
export type MoveInBattle = Extract<RunMove, { type: BattleMove['type'] }>;
export type RunRecord = Extract<RunEvent, { type: 'finished' }>['record'];
export type RunCard = RunRecord['deck'][number];
export type DrawnOffer = Stored<typeof drawnOffer>;

export type RivalTable = Stored<typeof rivalTable>;
export interface Stop {
  readonly stop: StopKind;
}
export type Place = RivalTable | Stop;
export const isStop = (place: object): place is Stop => 'stop' in place;

export type ShownRunEvent =
  | { readonly type: 'laid' }
  | { readonly type: 'battle'; readonly event: ShownBattleEvent }
  | Exclude<RunEvent, { type: 'laid' | 'battle' }>;

export type Way = 0 | 1;

/** What is on offer now. A market loses what has been bought. */
export interface Offer {
  readonly kind: DrawnOffer['kind'];
  readonly cards: readonly RunCard[];
  readonly charms: readonly CharmId[];
  /** In a market, by the id of a card or charm, and for one `drop`. What is asked of this player is `priceOf`. */
  readonly prices: Readonly<Partial<Record<string, number>>>;
  /** What a honing adds to each of its values. */
  readonly amount?: number;
  /** Its card and its charm, if it has them, are the offer's. */
  readonly encounter?: Encounter & { readonly talent?: string };
}

/** What the player holds. `dressed` gives the deck as it fights, with what the charms lend. */
export interface Holding {
  readonly deck: readonly RunCard[];
  readonly charms: readonly CharmId[];
  readonly coins: number;
  readonly lives: number;
}

/** A place on the road. Steps count from 0. */
export interface Seat {
  readonly step: number;
  readonly way: Way;
}

/** A battle that has been fought. */
export interface Bout extends Seat {
  readonly outcome: Outcome;
  /** The player's cards that were left. */
  readonly left: number;
}

/** A stop that has been made. */
export interface Visit extends Seat {
  readonly encounter?: EncounterId;
}

/** One thing that a win has paid: coins, or 1 or more on all the values of some cards. */
export interface Spoil {
  readonly source: 'win' | 'survivors' | 'champion' | CharmId;
  readonly coins?: number;
  readonly grown?: readonly CardId[];
}

/** `result` is a battle that is over and still on the table. */
type RunPhase = 'draft' | 'road' | 'battle' | 'result' | 'reward' | 'stop' | 'over';

/** What a run's table and its view have in common. */
export interface Standing extends Holding {
  readonly phase: RunPhase;
  /** The step to be played next, from 0, which is also the number passed. */
  readonly step: number;
  readonly bouts: readonly Bout[];
  readonly visits: readonly Visit[];
  /** The table or the stop that the player is at. */
  readonly seat: Seat | null;
  readonly offer: Offer | null;
  /** Of the last battle, in the order that they were paid. */
  readonly spoils: readonly Spoil[];
  readonly abandoned: boolean;
}

export interface Signpost extends Omit<RivalTable, 'deck'> {
  /** Those of its rules that not every table has. */
  readonly added: readonly TableRule[];
}

/** With its deck as it fights. */
export interface TableInView extends Signpost {
  readonly deck: readonly PoolCard[];
}

export interface RoadStep {
  readonly kind: Step['kind'];
  /** From 0. A champion is the last step of its act. */
  readonly act: number;
  readonly places: readonly (Signpost | Stop)[];
}

export interface RunView extends Standing {
  readonly rank: Rank;
  /** Null in a run of the second release: one act of seven battles, with no stops, coins or talents. */
  readonly kit: KitId | null;
  readonly limits: RunLimits;
  /** How many cards are drafted, and how many the deck then has. */
  readonly picks: number;
  readonly drafted: number;
  /** Every step is known from the start. */
  readonly road: readonly RoadStep[];
  /** On the road: this step's places. */
  readonly fork: readonly (TableInView | Stop)[] | null;
  /** Between battles, once the deck is drafted: the one at the end of this act. */
  readonly champion: TableInView | null;
  readonly battle: BattleView | null;
  /** As it would be if the run ended now. */
  readonly record: RunRecord;
}

/** Null between battles, where nobody but the player has anything to decide. */
export type RunKnowledge = { readonly battle: BattleKnowledge; readonly level: Level } | null;
