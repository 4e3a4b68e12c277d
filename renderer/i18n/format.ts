import { computed } from 'vue';
import { falseCertainty } from '@shared/core/chance';
import { language } from '.';
import { chooseLocale } from './language';

const locale = computed(() => chooseLocale(language.value, navigator.languages));

function withDigits(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: 'negative' };
}

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString(locale.value, withDigits(digits));
}

export function formatSigned(value: number, digits = 0): string {
  return value.toLocaleString(locale.value, { ...withDigits(digits), signDisplay: 'exceptZero' });
}

/** Only what is impossible reads as 0%, and only what is certain as 100%. */
export function formatPercent(fraction: number, digits = 0): string {
  const step = 0.01 / 10 ** digits;
  const end = falseCertainty(fraction, step);
  const percent = (value: number): string =>
    value.toLocaleString(locale.value, { ...withDigits(digits), style: 'percent' });
  if (end === null) return percent(fraction);
  return end === 0 ? `<${percent(step)}` : `>${percent(1 - step)}`;
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', 1e3] : ['megabyte', 1e6];
  return (bytes / size).toLocaleString(locale.value, { style: 'unit', unit, maximumFractionDigits: 1 });
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(locale.value, { dateStyle: 'medium' });
}

export function formatDateTime(time: number): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale.value).format(items);
}
