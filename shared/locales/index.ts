/** Each language by its own name. Its words are in the folder that bears its code. */
export const LANGUAGE_NAMES = {
  en: 'English',
  es: 'Español',
};

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as [Language, ...Language[]];

export function languageOf(tag: string): string {
  return tag.split('-')[0].toLowerCase();
}

/** The one choice behind the page, the native menu and the native dialogs. */
export function chooseLanguage(setting: Language | 'system', systemTags: readonly string[]): Language {
  if (setting !== 'system') return setting;
  return systemTags.flatMap((tag) => LANGUAGES.filter((code) => code === languageOf(tag))).at(0) ?? 'en';
}

/** Linux can report a tag such as en-US@posix, which is none. */
export function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
