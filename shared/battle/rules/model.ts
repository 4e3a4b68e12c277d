import type { Duo, DuoStart, SeenDuo } from '../../core/duo';
import type { DailyStart } from '../../core/schemas';
import type { CLASSIC, Level, Outcome, Side } from '../../core/terms';
import type { Card, CardId, Lane, Triple, TypedCard } from '../content/card';
import type { RivalId, Score } from '../content/rivals';
import type { CharmId } from '../effects/charms';
import type { Reveal } from '../effects/opening';
import type { TABLE_RULES_VARIANT, TableRule, Terms } from '../effects/table-rules';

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

/** The name of the variant, and of its reward. */
export const FIRST_BATTLE = 'first-battle';

export type BattleStart = { readonly kind: 'battle' } & (
  | { readonly mode: 'regular'; readonly rivalId: RivalId; readonly houseRules?: boolean }
  | {
      readonly mode: 'practice';
      readonly rivalId: RivalId;
      readonly level: Level;
      readonly seed?: string;
      readonly rules?: readonly TableRule[];
    }
  | { readonly mode: 'practice'; readonly variant: 'first-battle'; readonly seed?: never }
  | DailyStart
  | (DuoStart & { readonly decks: Readonly<Record<Side, readonly CardId[]>>; readonly rules?: readonly TableRule[] })
);

export interface BattleSetup {
  readonly variant: typeof CLASSIC | 'first-battle' | typeof TABLE_RULES_VARIANT;
  /** Classic has none. */
  readonly tableRules: readonly TableRule[];
  /** In the Gauntlet only. */
  readonly charms?: Terms['charms'];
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
  /** With it, `rivalId` is `friend`, which is no rival's, and `level` is unused. */
  readonly duo?: Duo;
}

export interface Attack {
  readonly from: Lane;
  readonly to: Lane;
}

/** Brings a card of the reserve into an empty lane. */
export interface Call {
  readonly card: CardId;
  readonly lane: Lane;
}

export type FieldMove = ({ readonly type: 'attack' } & Attack) | ({ readonly type: 'call' } & Call);

export type BattleMove =
  | { readonly type: 'place'; readonly lineup: Lineup }
  | FieldMove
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

/** `amount` is what is added to the printed value, so under Reverse a bonus is negative. */
export interface Modifier {
  readonly source: 'long-reach' | 'elements' | CharmId;
  readonly amount: number;
}

/** How table rules and charms bore on a clash. */
export interface Working {
  readonly attack: readonly Modifier[];
  readonly defend: readonly Modifier[];
  /** Those that sent it to the dice, weighted the dice, or took equal values without them. */
  readonly charms: readonly CharmId[];
  /** What is added to the attacker's die, less what is added to the defender's. */
  readonly edge: number;
}

export interface Clash extends SeenClash {
  /** After bonuses and penalties, and so not held to 1 to 9. */
  readonly attack: number;
  readonly defend: number;
  /** The attacker's die and the defender's, where dice decided. */
  readonly dice: readonly [number, number] | null;
  readonly working?: Working;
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
  /** `charm` is one that decided it. */
  | { readonly type: 'coin'; readonly first: Side; readonly charm?: CharmId }
  | ({ readonly type: 'revealed' } & Reveal)
  /** That side can neither attack nor call. */
  | { readonly type: 'passed'; readonly side: Side }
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
  | ({ readonly type: 'called'; readonly by: Side } & Call)
  | PublicBattleEvent;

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
  readonly destroyed: boolean;
  /** Never in Classic: it came from reserve, and it has won a clash. */
  readonly called?: boolean;
  readonly blooded?: boolean;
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

export interface BattleView {
  readonly setup: BattleSetup;
  readonly duo?: SeenDuo;
  readonly phase: BattlePhase;
  readonly hand: readonly Card[];
  /** Null until that side has placed. The player places first. */
  readonly rows: Readonly<Record<Side, Triple<Slot> | null>>;
  readonly first: Side | null;
  /** Who attacks next. Null outside the battle phase. */
  readonly turn: Side | null;
  /** The player's legal attacks. */
  readonly attacks: readonly LegalAttack[];
  /** Under Reserves only, once both sides have placed: the cards that wait, and the player's legal calls. */
  readonly reserves?: Readonly<Record<Side, readonly Slot[]>>;
  readonly calls?: readonly Call[];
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
  /** Under Reserves, the latest card of each lane. */
  readonly lineup: Lineup | null;
  readonly clashes: readonly SeenClash[];
  /** Left out in Classic, whose clashes tell all. Under table rules the task `attack` may be met by a call too. */
  readonly terms?: Terms;
  /** With `terms`, once both sides have placed. */
  readonly field?: SeenField;
}
