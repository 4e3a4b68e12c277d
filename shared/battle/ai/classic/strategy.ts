import type { Card } from '../../content/card';
import type { Placement, Position } from './model/position';
import type { Pair } from './model/stage';

/** One level of play. `effort` scales the work of the levels that search: 1 is the app's. */
export interface Strategy {
  /** A chance for each of `options`, the lineups of my hand. */
  lineupChances(decks: Pair<readonly Card[]>, options: readonly Placement[], effort: number): number[];
  /** A chance for each of the stage's moves. */
  attackChances(position: Position, effort: number): number[];
}
