import { expect, test, vi } from 'vitest';
import { gameStatistics } from '@renderer/games/lazy-parts';
import { hasMessage, setLanguage } from '@renderer/i18n';
import { ACHIEVEMENTS } from '@shared/progress/achievements';
import { emblemOf } from './emblems';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

test('every achievement has a name, a description and an emblem', async () => {
  await gameStatistics.loadWith(setLanguage('en'));
  const hasWords = (id: string) => ['name', 'description'].every((part) => hasMessage(`achievements.${id}.${part}`));
  expect(ACHIEVEMENTS.length).toBeGreaterThan(20);
  expect(ACHIEVEMENTS.filter((each) => !hasWords(each.id) || !emblemOf(each))).toEqual([]);
});
