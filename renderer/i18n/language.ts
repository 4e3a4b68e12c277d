import { languageOf, type Language } from '@shared/contract/language';

/** The system's own variety of the language, so that a British player gets British dates. */
export function chooseLocale(language: Language, systemTags: readonly string[]): string {
  const tag = systemTags.find((candidate) => languageOf(candidate) === language) ?? language;
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    // Linux can report a tag such as en-US@posix.
    return language;
  }
}
