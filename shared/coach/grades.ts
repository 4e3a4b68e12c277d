import equal from 'fast-deep-equal';
import type { Grade, ScaledAdvice } from '../contract/play';
import type { Choice } from '../core/brain';
import type { GameTypes } from '../core/rules';

/** The most that a move of each grade gives away, as a part of its scale's span. */
const GRADE_LIMITS: readonly (readonly [Grade, number])[] = [
  ['best', 0.001],
  ['good', 0.02],
  ['inaccuracy', 0.05],
  ['mistake', 0.12],
];

/** An estimate has errors of its own, so it is slower to blame. */
const ESTIMATE_LENIENCY = 2;

/** Giving away this much of the span scores 1/e, or 37%. */
const ACCURACY_SCALE = 0.15;

function gradeOf(loss: number, exact: boolean): Grade {
  const leniency = exact ? 1 : ESTIMATE_LENIENCY;
  return GRADE_LIMITS.find(([, limit]) => loss <= limit * leniency)?.[0] ?? 'blunder';
}

export function isSound(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

export function accuracyOf(losses: readonly number[]): number | null {
  if (losses.length === 0) return null;
  return losses.reduce((sum, loss) => sum + Math.exp(-loss / ACCURACY_SCALE), 0) / losses.length;
}

export interface Judgement<G extends GameTypes> {
  readonly share: number;
  readonly best: Choice<G>;
  /** What the move gave away, as a part of the span. */
  readonly loss: number;
  readonly grade: Grade;
}

/** Null for a move that is not among the choices. */
export function judge<G extends GameTypes>(move: G['move'], advice: ScaledAdvice<G>): Judgement<G> | null {
  const share = advice.choices.find((choice) => equal(choice.move, move))?.share;
  if (share === undefined) return null;
  const [best] = advice.choices;
  const loss = (best.share - share) / advice.scale.span;
  return { share, best, loss, grade: gradeOf(loss, advice.exact) };
}
