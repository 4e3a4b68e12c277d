import type { Card } from '../../content/card';
import type { Placement, Position, Step } from '../classic/model/position';
import type { Pair } from '../classic/model/stage';
import type { Rival } from '../classic/reply/rival';
import type { Strategy } from '../classic/strategy';

/** What the coach takes the rival to be. Every figure of one piece of advice comes from one reading. */
export interface Reading {
  readonly decks: Pair<readonly Card[]>;
  readonly rival: Rival;
  /** Whether `rival` is just how the real one plays, and could have played these steps. */
  isExact(steps: readonly Step[]): boolean;
  lineupShares(options: readonly Placement[]): number[];
  attackShares(position: Position): number[];
  /** Against a rival that reads its opponent: how that rival would play in my seat. */
  readonly equal?: Strategy;
}
