import type { GameKind } from '@shared/core/terms';
import type { Presenter } from './presenter';

const PRESENTERS = import.meta.glob('../{battle,blackjack,yahtzee}/presenter.ts', { import: 'presenter' });

export function loadPresenter<Kind extends GameKind>(kind: Kind): Promise<Presenter<Kind>> {
  return PRESENTERS[`../${kind}/presenter.ts`]() as Promise<Presenter<Kind>>;
}
