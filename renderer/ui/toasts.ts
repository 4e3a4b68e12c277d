import { shallowRef, type Component } from 'vue';
import { formatNumber, isolate, t } from '@renderer/i18n';
import type { Fault, Refusal } from '@shared/core/result';
import { announce } from './announce';
import { playSound } from './sound';

export interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'info' | 'good' | 'bad' | 'award';
  readonly title?: string;
  /** In place of its tone's. */
  readonly icon?: Component;
}

let lastId = 0;

/** The oldest first. Those for which there is no room wait their turn. */
export const toasts = shallowRef<readonly Toast[]>([]);

/** Where a table's notices appear, one at a time. */
export const noticeArea = shallowRef<HTMLElement | null>(null);

export function dismissToast(id: number): void {
  toasts.value = toasts.value.filter((shown) => shown.id !== id);
}

/** Gives its id. */
export function toast(text: string, { tone = 'info', title, icon }: Partial<Omit<Toast, 'id' | 'text'>> = {}): number {
  const id = ++lastId;
  const others = toasts.value.filter((shown) => shown.text !== text);
  toasts.value = [...others, { id, text, tone, title, icon }];
  announce(title ? `${title}: ${text}` : text);
  if (tone === 'bad') playSound('error');
  return id;
}

/** Says which of a file's games, or which other part of it, has what problem. */
export function describeFault({ place, problem, value = '' }: Omit<Fault, 'cause'>): string {
  const game = /^games\[(\d+)]/.exec(place)?.[1];
  const where = game ? t('ui.details.game', { number: formatNumber(Number(game) + 1) }) : isolate(place);
  return `${where}: ${t(`common.problems.${problem}`, { value: isolate(String(value)) })}`;
}

/** A detail's `cause` is English for programs, and so is its `place` unless that is a path within a file. */
export function describeRefusal({ code, detail = {} }: Refusal): string {
  const { fault, line, path } = detail;
  return [
    t(`ui.refusals.${code}`, detail),
    code === 'import-impossible' && describeFault(detail as unknown as Fault),
    fault && t(`common.backupFaults.${fault}`),
    line && t('common.atLine', { line }),
    path && t('ui.details.path', { value: isolate(String(path)) }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function toastRefusal(refusal: Refusal): void {
  toast(describeRefusal(refusal), { tone: 'bad' });
}
