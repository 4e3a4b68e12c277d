import { computed, type ComputedRef } from 'vue';
import { createI18n } from 'vue-i18n';
import type { Settings } from '@shared/contract/settings';
import { chooseLanguage, type Language } from '@shared/locales';

const FILES = import.meta.glob<object>(['@shared/locales/*/*.json', '!**/{host,lines}.json'], { import: 'default' });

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

export async function setLanguage(setting: Settings['language']): Promise<void> {
  const next = chooseLanguage(setting, navigator.languages);
  wanted = next;
  if (!loaded.has(next)) {
    const own = Object.keys(FILES).filter((path) => path.includes(`/locales/${next}/`));
    for (const file of await Promise.all(own.map((path) => FILES[path]()))) i18n.global.mergeLocaleMessage(next, file);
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
