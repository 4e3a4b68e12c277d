import { expect, test, vi } from 'vitest';
import { emblemOf } from '@renderer/games/statistics';
import { hasMessage, setLanguage } from '@renderer/i18n';
import { ACHIEVEMENT_LIST } from '@shared/progress/totals';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

test('every achievement has a name, a description and an emblem', async () => {
  await setLanguage('en');
  const hasWords = (id: string) => ['name', 'description'].every((part) => hasMessage(`achievements.${id}.${part}`));
  expect(ACHIEVEMENT_LIST.length).toBeGreaterThan(20);
  expect(ACHIEVEMENT_LIST.filter((each) => !hasWords(each.id) || !emblemOf(each))).toEqual([]);
});
