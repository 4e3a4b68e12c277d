import type { Choice, Weighing } from '../../../core/brain';
import type { Side } from '../../../core/terms';
import type { Card, Triple } from '../../content/card';
import type { BattleLine, BattleMove } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';

/** One way in which the battle could go on to its end. Courses choose examples, and never a word or a figure. */
export interface Course {
  /** The rival's cards that it supposes, and the side that moves first in it. */
  readonly theirs: readonly Card[];
  readonly first: Side;
  /** Of each move still to come. A call has none. */
  readonly winners: readonly (Side | null)[];
  readonly chance: number;
  readonly share: number;
  line(): Pick<BattleLine, 'clashes' | 'script'>;
}

/** What the rival's lanes could hold, fallen cards included. */
export interface Row {
  readonly cards: Triple<Card>;
  readonly chance: number;
}

/** All that the coach asks of a solver about one turn. */
export interface Study {
  readonly weighing: Weighing<BattleGame>;
  /** Their chances sum to 1. Every chance that a reason quotes is counted over them. */
  rows(): Row[];
  /** Every move is played out against the same deals. */
  coursesAfter(move: BattleMove): Course[];
}

/** A sum of chances can miss its true value by this much. */
const ROUNDING = 1e-9;

/** Takes the rounding off what is certain or impossible. */
export function tidy(chance: number): number {
  return chance < ROUNDING ? 0 : chance > 1 - ROUNDING ? 1 : chance;
}

/** Equal choices get the very same number and keep their order, so that rounding never marks one of them down. */
export function ranked(moves: readonly BattleMove[], shares: readonly number[]): Choice<BattleGame>[] {
  const best = Math.max(...shares);
  return moves
    .map((move, at) => ({ move, share: tidy(shares[at] > best - ROUNDING ? best : shares[at]) }))
    .sort((a, b) => b.share - a.share);
}
