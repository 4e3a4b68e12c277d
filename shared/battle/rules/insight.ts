import type { Outcome } from '../../core/terms';
import type { Card, CardId, Lane, Triple } from '../content/card';
import type { BattleEvent, BattleMove, Clash } from './model';

/** Why the coach's choice is the best. `card` and `saved` are the player's, and `target` is the rival's. */
export type BattleIdea =
  | { readonly name: 'only' | 'same' | 'winning' | 'sure' | 'likelier' | 'longShot' | 'prize' | 'force' | 'tie' }
  | { readonly name: 'sacrifice' | 'sacrificeToForce' | 'sacrificeToTie' | 'spare' | 'scout'; readonly card: CardId }
  /** Under Reserves. `press` is for an attack where a call was tempting, and the others are for a call of `card`. */
  | { readonly name: 'press' }
  | { readonly name: 'onlyCall' | 'stall' | 'reinforce'; readonly card: CardId }
  | { readonly name: 'answer'; readonly card: CardId; readonly target: CardId }
  | { readonly name: 'sacrificeToSave'; readonly card: CardId; readonly saved: CardId }
  | { readonly name: 'threat' | 'hide' | 'bait'; readonly saved: CardId }
  | { readonly name: 'anchor' | 'makeDo'; readonly card: CardId; readonly chance: number }
  | {
      readonly name: 'counter';
      readonly card: CardId;
      readonly target: CardId;
      readonly lane: Lane;
      readonly chance: number;
    };

/** One way in which the battle could go after a move. The rival's hidden cards in it are supposed, never looked up. */
export interface BattleLine {
  readonly move: BattleMove;
  /** From the move to the end of the battle. */
  readonly clashes: readonly Clash[];
  readonly outcome: Outcome;
  /** No other outcome is likelier after this move. */
  readonly usual: boolean;
  /** Left out in Classic, whose clashes tell all. */
  readonly script?: Script;
}

/** A line under table rules or charms, which `scriptFrames` plays. */
export interface Script {
  /** The rival's cards as the line supposes them when it starts: one for each lane, fallen or not, and its reserve. */
  readonly row: Triple<Card>;
  readonly reserve: readonly Card[];
  /** From the move, or for a lineup from the coin, to the last move: reveals, clashes, calls and passes. */
  readonly events: readonly BattleEvent[];
}

/** Its chances rest on the same belief about the hidden cards as the shares of the choices do. */
export type BattleInsight = {
  readonly idea: BattleIdea;
  /** Of the best move and, against the same cards, of the move that was played if that is worse. */
  readonly lines: readonly BattleLine[];
} & (
  | {
      readonly task: 'place';
      /** For each lane of the best lineup, how often its card wins a clash there. */
      readonly laneChances: Triple<number>;
    }
  | {
      readonly task: 'attack';
      /** In the order of the choices: the chance that this attack wins its own clash, and 0 for a call. */
      readonly clashChances: readonly number[];
    }
);
