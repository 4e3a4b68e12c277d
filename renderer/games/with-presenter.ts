import type { Presenter } from '@renderer/play/presenter';
import { ok, type Result } from '@shared/core/result';
import type { GameKind } from '@shared/games';
import { manifestOf } from '.';

/** Adds the presenter of the game that a reply is about. */
export async function withPresenter<Value extends { readonly kind: GameKind }>(
  asked: Promise<Result<Value>>,
): Promise<Result<Value & { readonly presenter: Presenter<GameKind> }>> {
  const result = await asked;
  if (!result.ok) return result;
  const { presenter } = await manifestOf(result.value.kind).loadPresenter();
  return ok({ ...result.value, presenter });
}
