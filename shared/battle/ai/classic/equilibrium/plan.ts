import { bySeat, ME, otherSeat, THEM, type Move, type Pair, type Stage } from '../model/stage';
import { reflexKey, type Endings, type Table } from './endings';
import type { Numbering, Roster } from './roster';

/** The endings take in this many standing cards. With more, their tables would be too large. */
const ENDING_CARDS = 4;
export const MOST_MOVES = 7;

/** A move as one seat sees it. */
export interface Prospect {
  readonly clash: Table;
  /** Where the tree has no node, by whether the seat wins the clash. */
  readonly won: Table;
  readonly lost: Table;
}

/** A move, with all that a sweep needs at hand. */
export interface Branch {
  readonly move: Move;
  /** By the winner of the clash. Null where reflexes are perfect, so that no node is ever needed. */
  readonly next: Pair<Plan | null>;
  /** By seat. */
  readonly prospects: Pair<Prospect>;
  /** Of each seat's lane in the clash, if it was face down. */
  readonly shown: Pair<Numbering>;
}

/** What all the nodes at one stage share. */
export interface Plan {
  readonly stage: Stage;
  readonly branches: readonly Branch[];
  /** Of the mover's face-down lanes. */
  readonly secrets: Numbering;
  /** The mover's. Undefined before the endings, and where it has only one move. */
  readonly reflexes: Uint8Array | undefined;
}

export function plansOf(roots: Pair<Stage>, rosters: Pair<Roster>, endings: Pair<Endings>): Pair<Plan> {
  const plans = new Map<Stage, Plan>();

  function branchOf({ hidden, cardsLeft }: Stage, move: Move): Branch {
    const { id, lanes, after } = move;
    return {
      move,
      prospects: bySeat((seat) => {
        const clash = endings[seat].clashes[id];
        // Before the endings every node is there from the start, and these two are never read.
        if (cardsLeft - 1 > ENDING_CARDS) return { clash, won: clash, lost: clash };
        return { clash, won: endings[seat].at(after[seat]), lost: endings[seat].at(after[otherSeat(seat)]) };
      }),
      next: bySeat((winner) => (after[winner].plain ? null : planAt(after[winner]))),
      shown: bySeat((seat) => rosters[seat].numberings[hidden[seat] & (1 << lanes[seat])]),
    };
  }

  function planAt(stage: Stage): Plan {
    let plan = plans.get(stage);
    if (!plan) {
      const { mover, hidden, moves } = stage;
      const branches = moves.map((move) => branchOf(stage, move));
      const reflexes = endings[otherSeat(mover)].reflexes.get(reflexKey(stage));
      plan = { stage, branches, secrets: rosters[mover].numberings[hidden[mover]], reflexes };
      plans.set(stage, plan);
    }
    return plan;
  }

  return [planAt(roots[ME]), planAt(roots[THEM])];
}
