import { expect, test } from 'vitest';
import { chooseLanguage } from '@shared/locales';
import { chooseLocale, systemLocale } from '.';

test.each([
  ['system', ['es-MX', 'en'], 'es'],
  ['system', ['de-DE', 'ES'], 'es'],
  ['system', ['et-EE'], 'en'],
  ['system', [], 'en'],
  ['en', ['es-ES'], 'en'],
] as const)('the setting %s on a system with %j gives %s', (setting, system, language) => {
  expect(chooseLanguage(setting, system)).toBe(language);
});

test.each([
  ['en', ['fr-FR', 'en-GB'], 'en-GB'],
  ['es', ['en-US'], 'es'],
  ['en', ['en-US@posix'], 'en'],
] as const)('%s on a system with %j is formatted as %s', (language, system, locale) => {
  expect(chooseLocale(language, system)).toBe(locale);
});

test.each([
  [['de', 'de-CH', 'en-US'], 'de-CH'],
  [['es', 'en-US'], 'es'],
  [['en-US@posix'], undefined],
])('the region of a system with %j is taken from %s', (system, locale) => {
  expect(systemLocale(system)).toBe(locale);
});
