import equal from 'fast-deep-equal';
import type { Grade, ReviewedMove, Scaled, Weight } from '../contract/play';
import type { Choice, Weighing } from '../core/brain';
import type { GameTypes } from '../core/rules';
import { SHARE } from '../core/terms';

/** The most that a move of each grade gives away, as a part of its scale's span. */
const GRADE_LIMITS: readonly (readonly [Grade, number])[] = [
  ['best', 0.001],
  ['good', 0.02],
  ['inaccuracy', 0.05],
  ['mistake', 0.12],
];

/** An estimate has errors of its own, so it is slower to blame. */
const ESTIMATE_LENIENCY = 2;

/** A puzzle has one answer or, among many choices, at most this part of them. */
const MOST_ANSWERS = 1 / 6;

/** Between a puzzle's answers and the next choice, as a part of the span. */
const CLEAR_GAP = 0.02;

const ROUNDING = 1e-9;

export function gradeOf(loss: number, exact: boolean): Grade {
  const leniency = exact ? 1 : ESTIMATE_LENIENCY;
  return GRADE_LIMITS.find(([, limit]) => loss <= limit * leniency)?.[0] ?? 'blunder';
}

export function isSound(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

/** From a judgement, as parts of the span. */
export interface Cost {
  /** What the move gave away. */
  readonly loss: number;
  /** What the worst choice would have. */
  readonly stake: number;
}

/** A choice mattered if it could have been an error. */
export function weightOf(stake: number, exact: boolean): Weight {
  return isSound(gradeOf(stake, exact)) ? 'idle' : 'mattered';
}

/** The part of all that was at stake which the player kept. The costs must be in one unit. */
export function accuracyOf(costs: readonly Cost[]): number | null {
  const total = (part: keyof Cost): number => costs.reduce((sum, cost) => sum + cost[part], 0);
  return costs.length === 0 ? null : 1 - total('loss') / total('stake');
}

/** Whatever is chosen, the game is surely won, or surely lost. */
function isDecided<G extends GameTypes>({ choices, exact, scale }: Scaled<Weighing<G>>): boolean {
  const allLeadTo = (end: number): boolean => choices.every(({ share }) => Math.abs(share - end) < ROUNDING);
  return exact && scale.unit === 'share' && [SHARE.win, SHARE.loss].some(allLeadTo);
}

export interface Judgement<G extends GameTypes> extends Cost {
  readonly share: number;
  readonly best: Choice<G>;
  readonly grade: Grade;
  readonly weight: Weight;
  /** Its share would make it an error, but it is one of the `balanced` moves. */
  readonly forBalance: boolean;
}

/** Null for a move that is not among the choices. */
export function judge<G extends GameTypes>(move: G['move'], weighing: Scaled<Weighing<G>>): Judgement<G> | null {
  const { choices, exact, scale, balanced = [] } = weighing;
  const share = choices.find((choice) => equal(choice.move, move))?.share;
  if (share === undefined) return null;
  const [best] = choices;
  const loss = (best.share - share) / scale.span;
  const stake = (best.share - choices[choices.length - 1].share) / scale.span;
  const weight = choices.length === 1 ? 'forced' : isDecided(weighing) ? 'decided' : weightOf(stake, exact);
  const grade = gradeOf(loss, exact);
  const forBalance = !isSound(grade) && balanced.some((each) => equal(each, move));
  return { share, best, stake, weight, forBalance, ...(forBalance ? { loss: 0, grade: 'good' } : { loss, grade }) };
}

/** Whether it has a clear answer that a guess would miss. */
export function makesPuzzle<G extends GameTypes>(weighing: Scaled<Weighing<G>>): boolean {
  const { choices, blindGuess, scale } = weighing;
  const answers = choices.filter(({ move }) => isSound(judge(move, weighing)!.grade));
  const nearestMiss = choices.findIndex((choice) => !answers.includes(choice));
  if (nearestMiss < 0 || answers.length > Math.max(1, MOST_ANSWERS * choices.length)) return false;
  const gap = (choices[nearestMiss - 1].share - choices[nearestMiss].share) / scale.span;
  return gap >= CLEAR_GAP && !answers.some(({ move }) => equal(move, blindGuess));
}

export const ERRORS = ['inaccuracy', 'mistake', 'blunder'] as const satisfies readonly Grade[];

export function isError({ grade }: Pick<ReviewedMove, 'grade'>): boolean {
  return ERRORS.some((error) => error === grade);
}

/** The move that gave away the most, if any was an error. */
export function worstOf(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const loss = ({ bestShare, playedShare }: ReviewedMove): number => bestShare - playedShare;
  return moves.filter(isError).sort((a, b) => loss(b) - loss(a))[0];
}

/** Where a review of these moves begins. */
export function firstToShow(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  return worstOf(moves) ?? moves.at(0);
}
