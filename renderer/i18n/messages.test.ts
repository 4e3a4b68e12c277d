import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CALL_NAMES } from '@shared/contract/requests';
import { PROBLEMS, REFUSAL_CODES } from '@shared/core/result';
import { LEVELS, MODES, OUTCOMES } from '@shared/core/terms';
import { LANGUAGES } from '@shared/locales';

const RENDERER = join(import.meta.dirname, '..');
const read = (path: string) => readFileSync(join(RENDERER, path), 'utf8');
const LOCALES = join(RENDERER, '../shared/locales');
const files = globSync('*.json', { cwd: join(LOCALES, 'en') });
const ofPage = files.filter((file) => !['host.json', 'lines.json'].includes(file));

function flatten(tree: object, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const messagesIn = (file: string, language: string) =>
  flatten(JSON.parse(readFileSync(join(LOCALES, language, file), 'utf8')));
const keys = new Set(ofPage.flatMap((file) => messagesIn(file, 'en').map(([key]) => key)));
const namespaces = new Set([...keys].map((key) => key.split('.')[0]));

function shapeOf([key, text]: [string, string]) {
  const placeholders = [...new Set(text.match(/\{\w+\}/g))].sort();
  return [key, { placeholders, isEmpty: text.trim() === '' }];
}

/** Quoted text that starts like a message's key. Where a part is computed, some message must fit. */
function unknownKeysIn(source: string): string[] {
  const quoted = [...source.matchAll(/(\bt\(\s*)?(['`])([a-z]+\.(?:[\w.-]|\$\{[^}]*\})+)\2/g)];
  return quoted
    .filter(
      ([, call, , key]) => call || (namespaces.has(key.split('.')[0]) && !CALL_NAMES.some((name) => name === key)),
    )
    .filter(([, call, , key]) => {
      const body = key
        .split(/\$\{[^}]*\}/)
        .map((part) => part.replaceAll('.', '\\.'))
        .join('.+');
      const pattern = new RegExp(`^${body}${call ? '$' : '($|\\.)'}`);
      return ![...keys].some((known) => pattern.test(known));
    })
    .map(([, , , key]) => key);
}

test.each(files)('%s has the same keys and placeholders in every language', (file) => {
  const [english, ...others] = LANGUAGES.map((code) => Object.fromEntries(messagesIn(file, code).map(shapeOf)));
  for (const other of others) expect(other).toEqual(english);
});

test('every folder of words is a listed language', () => {
  expect(globSync('*/app.json', { cwd: LOCALES }).map(dirname).sort()).toEqual(LANGUAGES.toSorted());
});

test('no file overwrites another', () => {
  const all = ofPage.flatMap((file) => messagesIn(file, 'en').map(([key]) => key));
  expect(all.filter((key, at) => all.indexOf(key) !== at)).toEqual([]);
});

test('every key that the source names exists', () => {
  const sources = globSync('**/*.{ts,vue}', { cwd: RENDERER }).filter((path) => !/\.test\.ts$|testing/.test(path));
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.flatMap((path) => unknownKeysIn(read(path)).map((key) => `${path}: ${key}`))).toEqual([]);
});

test('the search for keys finds a wrong one', () => {
  const source = "t('common.back') t('common.nope') t(`common.modes.${mode}`) t(`common.toys.${x}`) a ? 'ui.gone' : b";
  expect(unknownKeysIn(source)).toEqual(['common.nope', 'common.toys.${x}', 'ui.gone']);
});

test('every refusal and common term has words', () => {
  const wanted = [
    ...REFUSAL_CODES.map((code) => `ui.refusals.${code}`),
    ...PROBLEMS.map((problem) => `common.problems.${problem}`),
    ...LEVELS.map((level) => `common.levels.${level}`),
    ...MODES.map((mode) => `common.modes.${mode}`),
    ...OUTCOMES.map((outcome) => `common.outcomes.${outcome}`),
  ];
  expect(wanted.filter((key) => !keys.has(key))).toEqual([]);
});

test('the import says nothing that holds only sometimes', () => {
  const words = Object.fromEntries(ofPage.flatMap((file) => messagesIn(file, 'en')));
  expect(words['data.import.text']).toContain('except those for two');
  // Times in seconds are listed under it, and are kept.
  expect(words['data.import.faults']).toContain('worth checking');
});

describe('players’ words', () => {
  const JARGON =
    /\b(sha-?\d+|hash\w*|fingerprints?|seed(s|ed)?|sittings?|generator|field(ed)? (a|an|the|this|it|another)\w*|semillas?|huellas?|sesi(ón|ones)|generador)\b|^field /i;
  /** Fair play's proof waits behind two clicks, for those who want it. */
  const isDetail = (key: string) => key.startsWith('play.fair.proof.');
  /** A card's flavour and a rival's lines may speak of seeds and footprints. */
  const isStory = (key: string) => /^(cards\.(cards|rivals))\./.test(key);

  test.each(LANGUAGES)('no message in %s has the programmer’s', (language) => {
    const messages = ofPage.flatMap((file) => messagesIn(file, language));
    expect(messages.filter(([key, text]) => !isDetail(key) && !isStory(key) && JARGON.test(text))).toEqual([]);
  });

  test.each([
    'Field this card',
    'Field {card}',
    'Its SHA-256',
    'This sitting',
    'Seed (optional)',
    '2 sesiones',
    '1 sesión',
  ])('“%s” would be caught', (text) => expect(text).toMatch(JARGON));
});
