import type { DailyStart } from '../core/schemas';
import type { CLASSIC, Level, Outcome, Side } from '../core/terms';
import type { Card, CardId, Lane, Triple, TypedCard } from './card';
import type { Score } from './stars';

export type RivalId = string;
export type Lineup = Triple<CardId>;

/** `first-battle`, `chapter/<number>` or `gift/<rival>`. */
export type RewardId = string;

/** Where the player stands with the rival at the draw. */
export interface LadderStakes extends Score {
  readonly lossRun: number;
  /** The rival's signature card, until its gift has been paid. */
  readonly gift: CardId | null;
  /** The rival above, unless it is open already. */
  readonly opens: RivalId | null;
}

/** What the exchange needs to know, frozen at the draw. */
export interface Stakes {
  readonly owned: readonly CardId[];
  /** The rival's own cards, without its captives. */
  readonly rivalCards: readonly CardId[];
  /** Oldest first. */
  readonly captives: readonly CardId[];
  /** Null under the first rules, which had no stars or gifts. */
  readonly ladder: LadderStakes | null;
}

export type BattleStart = { readonly kind: 'battle' } & (
  | { readonly mode: 'regular'; readonly rivalId: RivalId }
  | { readonly mode: 'practice'; readonly rivalId: RivalId; readonly level: Level; readonly seed?: string }
  | { readonly mode: 'practice'; readonly variant: 'first-battle'; readonly seed?: never }
  | DailyStart
);

export interface BattleSetup {
  readonly variant: typeof CLASSIC | 'first-battle';
  /** Classic has none. A setup that names any is of a newer release, and is not played as if it had none. */
  readonly tableRules: readonly [];
  readonly rivalId: RivalId;
  readonly level: Level;
  readonly deck: readonly CardId[];
  readonly theirDeck: readonly CardId[];
  /** Each side's deck as it was at the draw, in the same order. A battle reads these, never the catalog. */
  readonly cards: Readonly<Record<Side, readonly TypedCard[]>>;
  /** Null in practice and in the daily challenge. */
  readonly stakes: Stakes | null;
  /** How many battles against this rival were begun before. It chooses the rival's lines, and is 0 if left out. */
  readonly meeting?: number;
}

export interface Attack {
  readonly from: Lane;
  readonly to: Lane;
}

export type BattleMove =
  | { readonly type: 'place'; readonly lineup: Lineup }
  | ({ readonly type: 'attack' } & Attack)
  | { readonly type: 'concede' }
  /** In the first battle only, which then plays itself out. */
  | { readonly type: 'skip' }
  /** Null declines the prize. */
  | { readonly type: 'take'; readonly card: CardId | null };

/** A clash as both sides remember it. */
export interface SeenClash extends Attack {
  readonly by: Side;
  readonly attacker: CardId;
  readonly defender: CardId;
  readonly winner: 'attacker' | 'defender';
}

export interface Clash extends SeenClash {
  readonly attack: number;
  readonly defend: number;
  /** The attacker's die and the defender's, on equal values only. */
  readonly dice: readonly [number, number] | null;
}

export const NO_EXCHANGE_REASONS = [
  'tie',
  'no-stakes',
  'own-them-all',
  'rival-has-them-all',
  'last-five-cards',
  'nothing-to-win',
] as const;
export type NoExchangeReason = (typeof NO_EXCHANGE_REASONS)[number];

/** What a result does on the ladder. */
export interface Scored {
  readonly before: Score;
  readonly after: Score;
  readonly opened: RivalId | null;
  /** Losses for stakes in a row, this battle included. */
  readonly lossRun: number;
}

export type PublicBattleEvent =
  | { readonly type: 'coin'; readonly first: Side }
  | ({ readonly type: 'clash' } & Clash)
  | { readonly type: 'ended'; readonly outcome: Outcome; readonly conceded: boolean }
  | ({ readonly type: 'scored' } & Scored)
  | { readonly type: 'freed'; readonly cards: readonly CardId[] }
  | { readonly type: 'offered'; readonly cards: readonly CardId[] }
  | { readonly type: 'prize'; readonly card: CardId | null }
  /** Null if the player lacks none of the rival's cards. */
  | { readonly type: 'gift'; readonly card: CardId | null }
  | { readonly type: 'captured'; readonly card: CardId; readonly sentHome: CardId | null }
  | { readonly type: 'no-exchange'; readonly reason: NoExchangeReason };

export type BattleEvent =
  /** Holds the cards' values, so that a replay outlives a change of the Full Deck. */
  | { readonly type: 'dealt'; readonly hands: Readonly<Record<Side, readonly Card[]>> }
  | { readonly type: 'placed'; readonly side: Side; readonly lineup: Lineup }
  | PublicBattleEvent;

export type ShownBattleEvent =
  { readonly type: 'dealt' } | { readonly type: 'placed'; readonly side: Side } | PublicBattleEvent;

/** `over` follows the exchange, or the reason why there is none. */
export type BattlePhase = 'pick' | 'battle' | 'exchange' | 'over';

export interface Slot {
  /** Null for the rival's face-down card. All placed cards are shown once the battle has ended. */
  readonly card: Card | null;
  readonly faceUp: boolean;
  readonly destroyed: boolean;
}

export interface LegalAttack extends Attack {
  readonly attack: number;
  /** Null against a face-down card. */
  readonly defend: number | null;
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

export interface BattleView {
  readonly setup: BattleSetup;
  readonly phase: BattlePhase;
  readonly hand: readonly Card[];
  /** Null until that side has placed. The player places first. */
  readonly rows: Readonly<Record<Side, Triple<Slot> | null>>;
  readonly first: Side | null;
  /** Who attacks next. Null outside the battle phase. */
  readonly turn: Side | null;
  /** The player's legal attacks. */
  readonly attacks: readonly LegalAttack[];
  /** In the first battle only: attacks that its script refuses for now, and that the board explains. */
  readonly heldBack?: readonly LegalAttack[];
  readonly clashes: readonly Clash[];
  readonly outcome: Outcome | null;
  readonly conceded: boolean;
  readonly exchange: Exchange;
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
  readonly lineup: Lineup | null;
  readonly clashes: readonly SeenClash[];
}
