import { describe, expect, test, vi } from 'vitest';
import { hasMessage, setLanguage } from '@renderer/i18n';
import { GAMES } from '.';
import { exhibits, gameStatistics } from './lazy-parts';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await Promise.all([
  setLanguage('en'),
  exhibits.loadWith(Promise.resolve()),
  gameStatistics.loadWith(Promise.resolve()),
]);

describe.each(GAMES)('$kind', (game) => {
  const { kind } = game;

  test('has the words that the screens ask of it', () => {
    const { pages = [], accuracyNote } = gameStatistics.of(kind);
    const wanted = [
      `${kind}.name`,
      `${kind}.pitch`,
      ...[...(game.dock ?? []), ...pages, game.onward].map((link) => link?.label),
      ...(game.credit ? [`${game.credit}.name`, `${game.credit}.text`] : []),
      game.staged?.label,
      accuracyNote,
    ];
    expect(wanted.filter((key) => key && !hasMessage(key))).toEqual([]);
  });

  test('names each of its opponents, and starts on a screen of its own', () => {
    const { opponents } = exhibits.of(kind);
    expect(opponents).not.toEqual([]);
    expect(opponents.filter((opponent) => !game.opponentName(opponent))).toEqual([]);
    expect(game.routes.map(({ path }) => path)).toContain(game.startPath);
  });
});
