import type { Outcome } from '../core/terms';
import type { CardId, Lane, Triple } from './card';
import type { BattleMove, Clash } from './model';

/** Why the coach's choice is the best. `card` and `saved` are the player's, and `target` is the rival's. */
export type BattleIdea =
  | { readonly name: 'only' | 'same' | 'winning' | 'sure' | 'likelier' | 'longShot' | 'prize' | 'force' | 'tie' }
  | { readonly name: 'sacrifice' | 'sacrificeToForce' | 'sacrificeToTie' | 'spare' | 'scout'; readonly card: CardId }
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
      /** In the order of the choices: the chance that this attack wins its own clash. */
      readonly clashChances: readonly number[];
    }
);
