import { computed } from 'vue';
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

export function formatPercent(fraction: number, digits = 0): string {
  return fraction.toLocaleString(locale.value, { ...withDigits(digits), style: 'percent' });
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
