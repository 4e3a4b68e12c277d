import { loadPresenter } from '@renderer/screens/play/presenters';
import type { Presenter } from '@renderer/table/presenter';
import { ok, type Result } from '@shared/core/result';
import type { GameKind } from '@shared/core/terms';

/** Adds the presenter of the game that a reply is about. */
export async function withPresenter<Value extends { readonly kind: GameKind }>(
  asked: Promise<Result<Value>>,
): Promise<Result<Value & { readonly presenter: Presenter<GameKind> }>> {
  const result = await asked;
  return result.ok ? ok({ ...result.value, presenter: await loadPresenter(result.value.kind) }) : result;
}
