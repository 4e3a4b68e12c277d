import { isLocale, languageOf, type Language } from '@shared/locales';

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
