import type { Settings } from '@shared/contract/settings';

export type Language = Exclude<Settings['language'], 'system'>;

function languageOf(tag: string): string {
  return tag.split('-')[0].toLowerCase();
}

export function chooseLanguage(setting: Settings['language'], systemTags: readonly string[]): Language {
  if (setting !== 'system') return setting;
  return systemTags.map(languageOf).find((code) => code === 'en' || code === 'es') ?? 'en';
}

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
