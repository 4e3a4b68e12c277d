import { computed, markRaw, type ComputedRef } from 'vue';
import { createI18n } from 'vue-i18n';
import type { Settings } from '@shared/contract/settings';
import { falseCertainty } from '@shared/core/numbers';
import { chooseLanguage, isLocale, languageOf, type Language } from '@shared/locales';
import { visibleName } from '@shared/progress/names';

interface Messages {
  [key: string]: Messages;
}

const FILES = import.meta.glob<Messages>(['@shared/locales/*/*.json', '!**/{host,lines}.json'], { import: 'default' });

export const i18n = createI18n({
  legacy: false,
  locale: 'en',
  // No fallback: a gap in one language must show up in the tests.
  fallbackLocale: false,
  missing: (locale, key) => console.error(`Missing message: ${key} (${locale})`),
});

export const language: ComputedRef<Language> = computed(() => i18n.global.locale.value as Language);

const loaded = new Set<Language>();
let wanted: Language | null = null;

/** The library's own merge copies every message through a reactive proxy, which holds up the menu. */
function merged(first: Messages, second: Messages): Messages {
  const both = { ...first, ...second };
  for (const key in second) if (Object.hasOwn(first, key)) both[key] = merged(first[key], second[key]);
  return both;
}

export async function setLanguage(setting: Settings['language']): Promise<void> {
  const next = chooseLanguage(setting, navigator.languages);
  wanted = next;
  if (!loaded.has(next)) {
    const own = Object.keys(FILES).filter((path) => path.includes(`/locales/${next}/`));
    const files = await Promise.all(own.map((path) => FILES[path]()));
    i18n.global.setLocaleMessage(next, markRaw(files.reduce(merged)));
    loaded.add(next);
  }
  if (wanted !== next) return;
  i18n.global.locale.value = next;
  document.documentElement.lang = next;
}

/** A table words all its labels again at each move, and few of them have changed. */
const worded = new Map<string, string>();
const MOST_WORDED = 1000;

/** Usable anywhere. A template or computed that calls it follows the language. */
export function t(key: string, named: Readonly<Record<string, unknown>> = {}, plural?: number): string {
  const asked = JSON.stringify([language.value, key, named, plural]);
  const known = worded.get(asked);
  if (known !== undefined) return known;
  const text = plural === undefined ? i18n.global.t(key, named) : i18n.global.t(key, { ...named }, plural);
  if (worded.size === MOST_WORDED) worded.clear();
  // A key comes back as it is until its language has loaded.
  if (text !== key) worded.set(asked, text);
  return text;
}

export function hasMessage(key: string): boolean {
  return i18n.global.te(key);
}

/** For a screen that all games share. A game rewords a message by repeating its key under the game's own name. */
export function tFor(game: string, key: string, named?: Readonly<Record<string, unknown>>, plural?: number): string {
  return t(hasMessage(`${game}.${key}`) ? `${game}.${key}` : key, named, plural);
}

/** A variant rewords its game's message in turn, under `<game>.variants.<variant>`. */
export function tForVariant(
  { kind, variant }: { readonly kind: string; readonly variant: string },
  key: string,
  named?: Readonly<Record<string, unknown>>,
): string {
  const own = `${kind}.variants.${variant}.${key}`;
  return hasMessage(own) ? t(own, named) : tFor(kind, key, named);
}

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

/** The system's own variety of the language, so that a British player gets British dates. */
export function chooseLocale(language: Language, systemTags: readonly string[]): string {
  const tag = systemTags.find((candidate) => languageOf(candidate) === language) ?? language;
  return isLocale(tag) ? Intl.getCanonicalLocales(tag)[0] : language;
}

/** The system's region, whatever its language. Electron lists its own bare language first. */
export function systemLocale(systemTags: readonly string[]): string | undefined {
  const tags = systemTags.filter(isLocale);
  const [first] = tags;
  return tags.find((tag) => languageOf(tag) === languageOf(first) && new Intl.Locale(tag).region) ?? first;
}
