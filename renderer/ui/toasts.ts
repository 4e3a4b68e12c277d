import { shallowRef } from 'vue';
import { announce } from './announce';
import { playSound } from './sound';

interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'info' | 'good' | 'bad' | 'award';
  readonly title?: string;
}

const MOST_SHOWN = 4;
const LIFETIME_MS = { info: 5000, good: 5000, award: 7000, bad: 12_000 };
const READING_MS_A_LETTER = 80;
let lastId = 0;

export const toasts = shallowRef<readonly Toast[]>([]);

export function dismissToast(id: number): void {
  toasts.value = toasts.value.filter((shown) => shown.id !== id);
}

export function toast(text: string, { tone = 'info', title }: Partial<Pick<Toast, 'tone' | 'title'>> = {}): void {
  const id = ++lastId;
  const others = toasts.value.filter((shown) => shown.text !== text);
  toasts.value = [...others.slice(1 - MOST_SHOWN), { id, text, tone, title }];
  announce(title ? `${title}: ${text}` : text);
  if (tone === 'bad') playSound('error');
  setTimeout(() => dismissToast(id), Math.max(LIFETIME_MS[tone], text.length * READING_MS_A_LETTER));
}
