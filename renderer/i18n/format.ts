import { computed } from 'vue';
import { falseCertainty } from '@shared/core/chance';
import { visibleName } from '@shared/progress/profile-name';
import { language } from '.';
import { chooseLocale } from './language';

const locale = computed(() => chooseLocale(language.value, navigator.languages));

/** Making a format takes far longer than using it, and a table writes many numbers at each move. */
const numberFormats = new Map<string, Intl.NumberFormat>();
const listFormat = computed(() => new Intl.ListFormat(locale.value));

function numberFormat(style: 'decimal' | 'percent', digits: number): Intl.NumberFormat {
  const key = `${locale.value} ${style} ${digits}`;
  const options = { style, minimumFractionDigits: digits, maximumFractionDigits: digits };
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale.value, { ...options, signDisplay: 'negative' });
  numberFormats.set(key, format);
  return format;
}

export function formatNumber(value: number, digits = 0): string {
  return numberFormat('decimal', digits).format(value);
}

/** Only what is impossible reads as 0%, and only what is certain as 100%. */
export function formatPercent(fraction: number, digits = 0): string {
  const step = 0.01 / 10 ** digits;
  const end = falseCertainty(fraction, step);
  const percent = (value: number): string => numberFormat('percent', digits).format(value);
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

/** The date is written as 2026-12-31. With a time added, it is read in the player's zone. */
export function formatDay(date: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return new Date(`${date}T12:00`).toLocaleDateString(locale.value, options);
}

/** 1 for Monday, 7 for Sunday. Firefox, which the browser host may open, cannot tell. */
export function firstWeekday(): number {
  const known: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(locale.value);
  return known.getWeekInfo?.().firstDay ?? 1;
}

export function formatDateTime(time: number): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatList(items: readonly string[]): string {
  return listFormat.value.format(items);
}

/** Embeddings, overrides and isolates. One that is left open, or closed unopened, would reach past its text. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;
/** The blocks that Unicode keeps for scripts written from right to left, and the mark that counts as such a letter. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** For text of the player's within a sentence, such as a path: it keeps its place whichever way it is written. */
export function isolate(text: string): string {
  const plain = text.replace(DIRECTION_CONTROLS, '');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** A profile's name. An old backup can still hold one that looks blank. */
export function formatName(name: string): string {
  return isolate(visibleName(name));
}

/** Those that are there, as one passage. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
