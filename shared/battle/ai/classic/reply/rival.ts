import type { Placement, Step } from '../model/position';
import type { Stage } from '../model/stage';

/** The lineups that the rival could hold, with chances that sum to 1. */
export interface Belief {
  readonly placements: readonly Placement[];
  readonly chances: ArrayLike<number>;
}

/** How the other side plays one match-up. Steps and stages are as I see them: it sits at `THEM`. */
export interface Rival {
  /** Never empty, even after a move that it would not have made. Without steps, how it places over all its hands. */
  beliefAt(steps: readonly Step[]): Belief;
  /** On its turn: a row for each of `placements`, with a chance for each of the stage's moves. */
  attackChances(steps: readonly Step[], stage: Stage, placements: readonly Placement[]): ArrayLike<number>;
  /** At a plain stage it makes no mistake, so there it need not be asked. */
  readonly solvesEndings: boolean;
}
