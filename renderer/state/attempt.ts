import { toastRefusal } from '@renderer/ui/refusals';
import type { CallName, ReplyOf, RequestOf } from '@shared/contract';
import type { Result } from '@shared/core/result';
import { call } from './client';

/** Makes a call, and tells the player why if it is refused. */
export async function attempt<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<Result<ReplyOf<Name>>> {
  const result = await call(name, request);
  if (!result.ok) toastRefusal(result.refusal);
  return result;
}
