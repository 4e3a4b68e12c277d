import type { Presenter } from '@renderer/table/presenter';
import type { GameKind } from '@shared/core/terms';

const PRESENTERS = import.meta.glob('../../games/*/*/presenter.ts', { import: 'presenter' });

export function loadPresenter<Kind extends GameKind>(kind: Kind): Promise<Presenter<Kind>> {
  return Object.entries(PRESENTERS).find(([path]) => path.includes(`/${kind}/`))![1]() as Promise<Presenter<Kind>>;
}
