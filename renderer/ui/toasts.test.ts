import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { describeRefusal } from './toasts';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

const cause = 'Invalid input: expected string, received undefined';

test.each([
  [{ code: 'import-impossible', detail: { place: 'profile.cards[0].id', cause, problem: 'missing' } }, 'falta algo.'],
  [{ code: 'import-impossible', detail: { place: 'games[2].log', cause, problem: 'too-long' } }, 'Partida 3: es'],
  [
    { code: 'import-impossible', detail: { place: 'profile.cards[2].id', cause, problem: 'unknown', value: 'joker' } },
    '«joker»',
  ],
  [{ code: 'import-not-json', detail: { line: 1200, cause } }, 'línea 1200'],
  [{ code: 'backup-unusable', detail: { fault: 'unreadable' } }, 'permisos'],
  [{ code: 'import-cut-off', detail: { place: 'byte 9', cause } }, 'de nuevo.'],
  [{ code: 'malformed-request', detail: { place: 'move', cause } }, 'nada'],
] as const)('%j is told in Spanish alone', async (refusal, words) => {
  await setLanguage('es');
  expect(describeRefusal(refusal)).toContain(words);
  expect(describeRefusal(refusal)).not.toMatch(/Invalid|line \d|byte|move/);
});
