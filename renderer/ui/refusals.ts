import { t } from '@renderer/i18n';
import { isolate } from '@renderer/i18n/format';
import type { Refusal } from '@shared/core/result';
import { toast } from './toasts';

/** A detail's `cause` is English for programs, and so is its `place` unless that is a path within a file. */
export function describeRefusal({ code, detail = {} }: Refusal): string {
  const { file, problem, value = '', line, place, path } = detail;
  if (file) return t(`common.wrongFiles.${file}`, { choose: t('common.chooseExport') });
  return [
    t(`ui.refusals.${code}`),
    problem && t(`common.problems.${problem}`, { value: isolate(String(value)) }),
    line && t('common.atLine', { line }),
    code === 'import-impossible' && place && t('ui.details.place', { value: place }),
    path && t('ui.details.path', { value: isolate(String(path)) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function toastRefusal(refusal: Refusal): void {
  toast(describeRefusal(refusal), { tone: 'bad' });
}
