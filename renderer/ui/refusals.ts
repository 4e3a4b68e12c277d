import { t } from '@renderer/i18n';
import type { Refusal } from '@shared/core/result';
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
