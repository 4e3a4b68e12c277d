import { call } from '@renderer/api/client';
import { t } from '@renderer/i18n';
import type { CallName, ReplyOf, RequestOf } from '@shared/contract';
import type { Refusal, Result } from '@shared/core/result';
import { toast } from './toasts';

const SHOWN_DETAILS = ['path', 'place', 'cause'];

export function describeRefusal({ code, detail = {} }: Refusal): string {
  const details = SHOWN_DETAILS.filter((name) => name in detail && detail[name] !== '').map((name) =>
    t(`ui.details.${name}`, { value: detail[name] }),
  );
  return [t(`ui.refusals.${code}`), details.join(' · ')].join(' ').trim();
}

export function toastRefusal(refusal: Refusal): void {
  toast(describeRefusal(refusal), { tone: 'bad' });
}

/** Makes a call, and tells the player why if it is refused. */
export async function attempt<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<Result<ReplyOf<Name>>> {
  const result = await call(name, request);
  if (!result.ok) toastRefusal(result.refusal);
  return result;
}
