import type { Choice, Weighing } from '../../../core/brain';
import type { CardId, Triple } from '../../content/card';
import type { Attack, BattleIdea, BattleLine, BattleMove, Call, Lineup } from '../../rules/model';
import type { BattleGame } from '../../rules/rules';
import type { Seat } from '../classic/model/seats';
import type { Meeting } from '../classic/model/stage';

export type Lanes = Pick<Meeting, 'id' | 'by' | 'lanes'>;

/** One way in which the battle could go on to its end. Courses choose words and examples, and never a figure. */
export interface Course {
  /** The cards that the rival is supposed to hold. */
  readonly theirs: readonly number[];
  /** The moves still to come. A call has no winner. */
  readonly steps: readonly { readonly move: Lanes; readonly winner: Seat | null }[];
  readonly chance: number;
  readonly share: number;
  /** Whether the rival's reply could only be a losing attack. */
  forces(): boolean;
  line(): Pick<BattleLine, 'clashes' | 'script'>;
}

export interface Idea {
  readonly told: BattleIdea;
  /** Whether a course is an example of it. */
  readonly shownBy?: (course: Course) => boolean;
}

/** All that the coach asks of a solver about one turn. Every answer rests on one belief about the hidden cards. */
export interface Study {
  readonly weighing: Weighing<BattleGame>;
  /** Every move is played out against the same deals. */
  coursesAfter(move: BattleMove): Course[];
  /** How often each of my cards wins, over all the ways in which it can meet one of theirs. */
  laneChances(lineup: Lineup): Triple<number>;
  /** Their card that is likeliest to stand in some lane where one of mine can attack it and win. */
  counter?(lineup: Lineup): Idea | null;
  clashChance(attack: Attack): number;
  /** It beats every card that its target could be, however the rival plays. */
  isSure(attack: Attack): boolean;
  isHidden(myLane: number): boolean;
  /** Their face-up cards that a called card could attack and beat from its lane. */
  preyOf?(call: Call): CardId[];
}

/** A sum of chances can miss its true value by this much. */
export const ROUNDING = 1e-9;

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
