import type { Mark } from '@renderer/pieces/mark';
import type { Grade, ReviewedMove, ReviewedRound } from '@shared/contract/play';
import { wholePercent } from '@shared/core/chance';

export const ERRORS = ['inaccuracy', 'mistake', 'blunder'] as const satisfies readonly Grade[];

/** A game is called decided when the share is this close to a win or a loss. */
const DECIDED = 0.05;

export function isError({ grade }: Pick<ReviewedMove, 'grade'>): boolean {
  return ERRORS.some((error) => error === grade);
}

/** A move that could not have gone wrong gets no grade. */
export function markOf({ grade, weight, bestShare, playedShare }: ReviewedMove): Mark {
  if (weight !== 'idle') return weight === 'forced' ? weight : grade;
  return bestShare < DECIDED || playedShare > 1 - DECIDED ? 'decided' : 'idle';
}

/** The move that gave away the most, if any was an error. */
export function worstOf(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const loss = ({ bestShare, playedShare }: ReviewedMove): number => bestShare - playedShare;
  return moves.filter(isError).sort((a, b) => loss(b) - loss(a))[0];
}

export type Split = Readonly<Record<'start' | 'skill' | 'luck' | 'result', number>>;

/** The average round, in whole per cent. Luck takes up the rounding, so that the printed parts add up. */
export function splitOf(rounds: readonly ReviewedRound[]): Split {
  const mean = (part: 'start' | 'skill' | 'worth'): number =>
    rounds.reduce((sum, round) => sum + round[part], 0) / rounds.length;
  const start = wholePercent(mean('start'));
  const skill = Math.round(100 * mean('skill'));
  const result = wholePercent(mean('worth'));
  return { start, skill, luck: result - start - skill, result };
}
