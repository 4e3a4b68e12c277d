import type { SeenDuo } from '../../core/duo';
import type { Stored } from '../../core/schemas';
import type { Level, Outcome, Side } from '../../core/terms';
import type { Card, CardId, Lane, Triple } from '../content/card';
import type { Source } from '../effects/kit';
import type { Terms } from '../effects/table-rules';
import type { battleSchemas } from './schemas';

export type Lineup = Triple<CardId>;

/** `first-battle`, `chapter/<number>` or `gift/<rival>`. */
export type RewardId = string;

// What is saved is written out and explained in schemas.ts.
export type BattleStart = Stored<typeof battleSchemas.start>;
export type BattleSetup = Stored<typeof battleSchemas.setup>;
export type Stakes = NonNullable<BattleSetup['stakes']>;
export type LadderStakes = NonNullable<Stakes['ladder']>;

export type BattleMove = Stored<typeof battleSchemas.move>;
export type FieldMove = Extract<BattleMove, { type: 'attack' | 'call' }>;
export type Attack = Omit<Extract<FieldMove, { type: 'attack' }>, 'type'>;
export type Call = Omit<Extract<FieldMove, { type: 'call' }>, 'type'>;

export type BattleEvent = Stored<typeof battleSchemas.event>;
type Told<Type extends BattleEvent['type']> = Omit<Extract<BattleEvent, { type: Type }>, 'type'>;
/** What can happen on the field. */
export type FieldEvent = Extract<BattleEvent, { type: 'revealed' | 'called' | 'clash' | 'fired' | 'passed' }>;
export type Reveal = Told<'revealed'>;
export type Fired = Told<'fired'>;
export type Change = Fired['changes'][number];
export interface Clash extends Told<'clash'> {
  /** An effect went on to destroy the winner too. */
  readonly mutual?: true;
  /** The other cards that effects then destroyed. Each was of the attacker's side or the defender's. */
  readonly bystanders?: readonly { readonly card: CardId; readonly of: 'attacker' | 'defender' }[];
}
/** A clash as both sides remember it. */
export type SeenClash = Omit<Clash, 'attack' | 'defend' | 'dice' | 'working'>;
export type Working = NonNullable<Clash['working']>;
export type Modifier = Working['attack'][number];
export type Scored = Told<'scored'>;
type NoExchangeReason = Told<'no-exchange'>['reason'];
export type PublicBattleEvent = Exclude<BattleEvent, { type: 'dealt' | 'placed' | 'called' }>;

export type ShownBattleEvent =
  | { readonly type: 'dealt' }
  | { readonly type: 'placed'; readonly side: Side }
  /** The view after it has the card, if that seat may see it. */
  | { readonly type: 'called'; readonly by: Side; readonly lane: Lane }
  | PublicBattleEvent;

/** `over` follows the exchange, or the reason why there is none. */
export type BattlePhase = 'pick' | 'battle' | 'exchange' | 'over';

export interface Slot {
  /** Null for the rival's face-down card. All placed cards are shown once the battle has ended. */
  readonly card: Card | null;
  readonly faceUp: boolean;
  /** The lane is empty. If it is `vacated` too, its card was not broken but has gone elsewhere, and `card` is null. */
  readonly destroyed: boolean;
  readonly vacated?: boolean;
  /** Never in Classic: it came from reserve, and it has won a clash. */
  readonly called?: boolean;
  readonly blooded?: boolean;
  /** Added to all six of its values, as a bonus is. */
  readonly marks?: number;
  /** Its once-a-battle effects that have been used. */
  readonly spent?: readonly Source[];
}

/** A field as one side sees it, with null for each card that it cannot. */
export interface SeenField<Held extends Slot = Slot> extends Readonly<Record<Side, Triple<Held>>> {
  /** Left out in Classic. */
  readonly terms?: Terms;
  /** Under Reserves only. */
  readonly reserves?: Readonly<Record<Side, readonly Held[]>>;
}

export interface LegalAttack extends Attack {
  /** Against a face-down card, with the bonuses and penalties that hold whichever card it is. */
  readonly attack: number;
  /** Null against a face-down card. */
  readonly defend: number | null;
  readonly working?: Working;
}

export interface Exchange {
  readonly scored: Scored | null;
  readonly freed: readonly CardId[];
  readonly offer: readonly CardId[];
  readonly prize: CardId | null;
  readonly declined: boolean;
  readonly gift: CardId | null;
  readonly captured: CardId | null;
  readonly sentHome: CardId | null;
  readonly reason: NoExchangeReason | null;
}

/** What a battle's table and its view have in common. */
export interface PublicTable {
  readonly setup: BattleSetup;
  readonly phase: BattlePhase;
  readonly first: Side | null;
  /** Who attacks next. Null outside the battle phase. */
  readonly turn: Side | null;
  readonly clashes: readonly Clash[];
  readonly outcome: Outcome | null;
  readonly conceded: boolean;
  readonly exchange: Exchange;
}

export interface BattleView extends PublicTable {
  readonly duo?: SeenDuo;
  readonly hand: readonly Card[];
  /** Null until that side has placed. The player places first. */
  readonly rows: Readonly<Record<Side, Triple<Slot> | null>>;
  /** The player's legal attacks. */
  readonly attacks: readonly LegalAttack[];
  /** Under Reserves only, once both sides have placed: the cards that wait, and the player's legal calls. */
  readonly reserves?: Readonly<Record<Side, readonly Slot[]>>;
  readonly calls?: readonly Call[];
  /** In the first battle only: attacks that its script refuses for now, and that the board explains. */
  readonly heldBack?: readonly LegalAttack[];
}

/** From one side's seat: that side is `me` in the clashes. */
export interface BattleKnowledge {
  /** What this side is asked for now. Null when it is not to move, and in the exchange. */
  readonly task: 'place' | 'attack' | null;
  /** For the coach: how the other side plays, if it is a rival. No level reads it. */
  readonly theirLevel?: Level;
  readonly deck: readonly Card[];
  readonly theirDeck: readonly Card[];
  readonly hand: readonly Card[];
  /** Under Reserves, the latest card of each lane. */
  readonly lineup: Lineup | null;
  readonly clashes: readonly SeenClash[];
  /** Left out in Classic, whose clashes tell all. Under table rules the task `attack` may be met by a call too. */
  readonly terms?: Terms;
  /** With `terms`, once both sides have placed. */
  readonly field?: SeenField;
}

/** Why the coach's choice is the best. `card` and `saved` are the player's, and `target` is the rival's. */
export type BattleIdea =
  | { readonly name: 'only' | 'same' | 'close' | 'compare' | 'either' | 'sure' | 'likelier' | 'stall' | 'hard' }
  | { readonly name: 'sacrifice' | 'spare'; readonly card: CardId }
  | { readonly name: 'answer'; readonly card: CardId; readonly target: CardId }
  | ({ readonly chance: number } & (
      | { readonly name: 'tie' | 'blind' }
      | { readonly name: 'force' | 'sacrificeToForce' | 'anchor'; readonly card: CardId }
      | { readonly name: 'threat' | 'reply'; readonly saved: CardId }
      | { readonly name: 'counter'; readonly card: CardId; readonly target: CardId; readonly lane: Lane }
    ));

/** One way in which the battle could go after a move. The rival's hidden cards in it are supposed, never looked up. */
export interface BattleLine {
  readonly move: BattleMove;
  /** From the move to the end of the battle. */
  readonly clashes: readonly Clash[];
  readonly outcome: Outcome;
  /** The move's, over all the ways in which it can go. */
  readonly share: number;
  /** Left out in Classic, whose clashes tell all. */
  readonly script?: Script;
}

/** A line under table rules or charms, which `scriptFrames` plays. */
export interface Script {
  /** The rival's cards as the line supposes them when it starts: one for each lane, fallen or not, and its reserve. */
  readonly theirs: readonly Card[];
  /** From the move, or for a lineup from the coin, to the last move: reveals, clashes, calls and passes. */
  readonly events: readonly BattleEvent[];
}

export interface BattleInsight {
  readonly idea: BattleIdea;
  /** The place among the choices of the one that the idea is set against. */
  readonly other?: number;
  /** In the order of the choices: the chance that an attack wins its own clash, and 0 for any other move. */
  readonly clashChances: readonly number[];
  /** Of the best move and, against the same cards, of the move that was played if that is worse. */
  readonly lines: readonly BattleLine[];
}
