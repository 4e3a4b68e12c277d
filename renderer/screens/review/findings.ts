import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import type { Mark } from '@renderer/ui/mark';
import type { Review, ReviewedMove, ReviewedRound } from '@shared/contract/play';
import { wholePercent } from '@shared/core/numbers';

/** A move that could not have gone wrong gets no grade. */
export function markOf({ grade, weight }: ReviewedMove): Mark {
  return weight === 'mattered' ? grade : weight;
}

/** The top of a round's chart, its even line and its foot. In chips it reaches as far as the round did, in tens. */
export function levelsOf({ moves, worth }: ReviewedRound, unit: Review['unit']): readonly [number, number, number] {
  if (unit === 'share') return [1, 0.5, 0];
  const worths = [worth, ...moves.flatMap(({ bestShare, playedShare }) => [bestShare, playedShare])];
  const reach = 10 * Math.max(1, ...worths.map((each) => Math.ceil(Math.abs(each) / 10)));
  return [reach, 0, -reach];
}

export type Split = Readonly<Record<'start' | 'skill' | 'luck' | 'result', number>>;

/** The average round in whole per cent, or all rounds together in whole chips. Luck takes up the rounding, so that the printed parts add up. */
export function splitOf(rounds: readonly ReviewedRound[], unit: Review['unit'] = 'share'): Split {
  const sums = (['start', 'skill', 'worth'] as const).map((part) =>
    rounds.reduce((sum, round) => sum + round[part], 0),
  );
  const means = sums.map((sum) => sum / rounds.length);
  const [start, skill, result] =
    unit === 'chips'
      ? sums.map(Math.round)
      : [wholePercent(means[0]), Math.round(100 * means[1]), wholePercent(means[2])];
  return { start, skill, luck: result - start - skill, result };
}

/** Null where the move that was played could not be bettered, or nothing turned on it. */
export function describeBetter({ best, view, grade, weight }: ReviewedMove, presenter: Presenter): string | null {
  if (grade === 'best' || weight !== 'mattered') return null;
  return best ? presenter.describeMove(best, view) : t('review.playOn');
}

export function spokenBetter(move: ReviewedMove, presenter: Presenter): string {
  const better = describeBetter(move, presenter);
  return better
    ? t('review.betterSpoken', { move: better, share: presenter.describeShare(move.bestShare, move.view) })
    : '';
}
