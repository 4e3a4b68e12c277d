import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import type { ReviewedMove } from '@shared/contract/play';
import type { GameKind } from '@shared/games';

/** Null where the move that was played could not be bettered, or nothing turned on it. */
export function describeBetter(
  { best, view, grade, weight }: ReviewedMove,
  presenter: Presenter<GameKind>,
): string | null {
  if (grade === 'best' || weight !== 'mattered') return null;
  return best ? presenter.describeMove(best, view) : t('review.playOn');
}

export function spokenBetter(move: ReviewedMove, presenter: Presenter<GameKind>): string {
  const better = describeBetter(move, presenter);
  return better
    ? t('review.betterSpoken', { move: better, share: presenter.describeShare(move.bestShare, move.view) })
    : '';
}
