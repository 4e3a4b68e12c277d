import type { Random } from './random';
import type { GameTypes } from './rules';
import type { Level } from './terms';

export interface Choice<G extends GameTypes> {
  readonly move: G['move'];
  /** What this move and best play after it are worth, on the scale that the rules give for the table. */
  readonly share: number;
}

export interface Advice<G extends GameTypes> {
  /** False for an estimate. */
  readonly exact: boolean;
  /** Every legal move except giving up, best first, each written just as the board sends it. */
  readonly choices: readonly Choice<G>[];
  readonly insight: G['insight'];
}

/** A game's opponents and coach. It runs in a worker and sees one side's knowledge only. */
export interface Brain<G extends GameTypes> {
  chooseMove(knowledge: G['knowledge'], level: Level, random: Random): G['move'];
  /** Null where there is nothing to choose. The same knowledge always gets the same advice. */
  advise(knowledge: G['knowledge']): Advice<G> | null;
}
