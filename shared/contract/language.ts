import type { Settings } from './settings';

export type Language = Exclude<Settings['language'], 'system'>;

export function languageOf(tag: string): string {
  return tag.split('-')[0].toLowerCase();
}

/** The one choice behind the page, the native menu and the native dialogs. */
export function chooseLanguage(setting: Settings['language'], systemTags: readonly string[]): Language {
  if (setting !== 'system') return setting;
  return systemTags.map(languageOf).find((code) => code === 'en' || code === 'es') ?? 'en';
}
