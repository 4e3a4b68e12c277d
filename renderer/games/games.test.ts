import { describe, expect, test, vi } from 'vitest';
import { hasMessage, setLanguage } from '@renderer/i18n';
import { GAMES } from '.';
import { PREVIEWS } from './previews';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');

describe.each(GAMES)('$kind', (game) => {
  const { kind } = game;

  test('has the words that the screens ask of it', () => {
    const wanted = [`${kind}.name`, `${kind}.pitch`];
    expect(wanted.filter((key) => !hasMessage(key))).toEqual([]);
  });

  test('names each of its opponents, and starts on a screen of its own', () => {
    const { opponents } = PREVIEWS[kind];
    expect(opponents).not.toEqual([]);
    expect(opponents.filter((opponent) => !game.opponentName(opponent))).toEqual([]);
    expect(game.routes.map(({ path }) => path)).toContain(game.startPath);
  });
});
