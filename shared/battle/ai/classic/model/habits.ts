import type { Card } from '../../../content/card';
import type { Placement } from './position';
import type { Pair, Stage } from './stage';

/** A score for each of a stage's moves. Of `lineup`, only the standing cards count. */
export type AttackScorer = (stage: Stage, lineup: Placement) => number[];

/**
 * A level that scores its choices and favours the high ones. Its attacks depend on the cards that stand and those that
 * it has seen, never on how they came to be seen, which is what makes the best reply to it cheap.
 */
export interface Habits {
  /** This much below the best score, a choice is nearly three times rarer. */
  readonly spread: { readonly lineup: number; readonly attack: number };
  lineupScores(decks: Pair<readonly Card[]>, options: readonly Placement[], effort: number): number[];
  /** In two steps, so that work is shared within a match-up, and among the turns with the same cards `seen`. */
  attackScorers(decks: Pair<readonly Card[]>, effort: number): (seen: Placement) => AttackScorer;
}
