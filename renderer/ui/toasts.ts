import { shallowRef } from 'vue';
import { announce } from './announce';
import { playSound } from './sound';

export interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'info' | 'good' | 'bad' | 'award';
  readonly title?: string;
}

let lastId = 0;

/** The oldest first. Those for which there is no room wait their turn. */
export const toasts = shallowRef<readonly Toast[]>([]);

/** Where a table's notices appear, one at a time. */
export const noticeBerth = shallowRef<HTMLElement | null>(null);

export function dismissToast(id: number): void {
  toasts.value = toasts.value.filter((shown) => shown.id !== id);
}

export function toast(text: string, { tone = 'info', title }: Partial<Pick<Toast, 'tone' | 'title'>> = {}): void {
  const id = ++lastId;
  const others = toasts.value.filter((shown) => shown.text !== text);
  toasts.value = [...others, { id, text, tone, title }];
  announce(title ? `${title}: ${text}` : text);
  if (tone === 'bad') playSound('error');
}
