import { t } from '@renderer/i18n';
import type { Advice } from '@shared/core/brain';
import type { AnyGame, GameKind } from '@shared/games';
import type { Presenter } from './presenter';

/** The reason for the coach's choice. If the player made another that is `alsoBest`, it says that both are right. */
export function explain(
  presenter: Presenter<GameKind>,
  advice: Advice<AnyGame>,
  view: AnyGame['view'],
  alsoBest: AnyGame['move'] | null,
): string {
  const why = presenter.describeAdvice(advice, view);
  const differs =
    alsoBest && presenter.describeMove(alsoBest, view) !== presenter.describeMove(advice.choices[0].move, view);
  return differs ? t('table.justAsGood', { why }) : why;
}
