import type { Random } from './random';
import type { GameTypes } from './rules';
import type { Level } from './terms';

export interface Choice<G extends GameTypes> {
  readonly move: G['move'];
  /** What this move and best play after it are worth, on the scale that the rules give for the table. */
  readonly share: number;
}

export interface Weighing<G extends GameTypes> {
  /** False for an estimate. */
  readonly exact: boolean;
  /** Every legal move except giving up, best first, each written just as the board sends it. */
  readonly choices: readonly Choice<G>[];
  /**
   * What a perfect player would do here to stay hard to read. That can be worth less than the best reply to one
   * opponent, but it is never an error.
   */
  readonly balanced?: readonly G['move'][];
  /** The move that the board leads to if the player does not look. No puzzle has it for an answer. */
  readonly blindGuess?: G['move'];
}

export interface Advice<G extends GameTypes> extends Weighing<G> {
  readonly insight: G['insight'];
}

/** A game's opponents and coach. It runs in a worker and sees one side's knowledge only. */
export interface Brain<G extends GameTypes> {
  chooseMove(knowledge: G['knowledge'], level: Level, random: Random): G['move'];
  /** Takes one short step of the long thinking that a level needs here, and says if it is all done. No move depends on it. */
  prepare?(knowledge: G['knowledge'], level: Level): boolean;
  /**
   * Null where there is nothing to choose. The same question always gets the same advice. The insight may answer the
   * move that was `played`; the choices never depend on it.
   */
  advise(this: void, knowledge: G['knowledge'], played?: G['move']): Advice<G> | null;
  /** The same advice with a fuller insight, which is too slow to give with every hint. */
  adviseInDepth?(this: void, knowledge: G['knowledge']): Advice<G> | null;
  /** The same choices without the insight, where that is much cheaper. A review asks this of every move. */
  weigh?(this: void, knowledge: G['knowledge']): Weighing<G> | null;
  /** What a moment with nothing to choose is worth, and so what giving up at it throws away. Null if it cannot tell. */
  worth?(knowledge: G['knowledge']): number | null;
}
