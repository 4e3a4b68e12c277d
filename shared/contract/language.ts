import { TRANSLATIONS, type Language } from '../core/terms';
import type { Settings } from './settings';

export type { Language };

export function languageOf(tag: string): string {
  return tag.split('-')[0].toLowerCase();
}

/** The one choice behind the page, the native menu and the native dialogs. */
export function chooseLanguage(setting: Settings['language'], systemTags: readonly string[]): Language {
  if (setting !== 'system') return setting;
  return systemTags.flatMap((tag) => TRANSLATIONS.filter((code) => code === languageOf(tag))).at(0) ?? 'en';
}

/** Linux can report a tag such as en-US@posix, which is none. */
export function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}
