import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { describeReward, unseenArrivals } from './rewards';

const paid = { 'gift/pip': 'a', 'gift/marla': null, 'gift/bram': 'captive', 'chapter/1': 'b' };
const campaign = { ...newCampaign(), owned: ['a', 'b', 'c'], paid };
const told = (seen: string[], known?: string[]) => unseenArrivals(campaign, seen, known).map(({ reward }) => reward);

test('a gift is shown once, and a prize only if it had to wait for a battle', () => {
  expect(told([])).toEqual(['gift/pip']);
  expect(told(['gift/pip'])).toEqual([]);
  expect(told(['gift/pip'], ['a', 'c'])).toEqual(['chapter/1']);
  expect(told(['gift/pip', 'chapter/1'], ['a', 'c'])).toEqual([]);
});

test('every reward has a name, even one of a newer release', async () => {
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: [] });
  await setLanguage('en');
  expect(['gift/pip', 'first-battle', 'chapter/4', 'gift/stranger'].map(describeReward)).toEqual([
    'A gift from Pip the Jester',
    'The prize of your first battle',
    'The prize for chapter 4 of the lessons',
    'A reward',
  ]);
});
