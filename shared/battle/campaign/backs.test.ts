import { expect, test } from 'vitest';
import { FULL_DECK } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { earningsOf } from './backs';
import { newCampaign, type Campaign } from './campaign';
import { BACKS } from './seen';

function earned(...standing: Parameters<typeof earningsOf>): string[] {
  const earnings = earningsOf(...standing);
  return BACKS.filter((back) => earnings[back].done >= earnings[back].needed);
}

function climbed(houses: number): Campaign {
  const rivals = RIVALS.map(
    ({ id }, rung) =>
      [id, { wins: 2, ties: 0, captives: [], ...(rung < houses && { housed: true as const }) }] as const,
  );
  return { ...newCampaign(), rivals: Object.fromEntries(rivals) };
}

test('the ladder and its third stars earn three backs', () => {
  expect(earned(newCampaign(), [], [])).toEqual(['lanes']);
  expect(earned(climbed(0), [], [])).toEqual(['lanes', 'crown']);
  expect(earned(climbed(9), [], [])).toEqual(['lanes', 'tide', 'crown']);
  expect(earned(climbed(10), [], [])).toEqual(['lanes', 'tide', 'crown', 'stars']);
});

test('only a cleared run counts', () => {
  const fourth = { rank: 4, cleared: true } as const;
  expect(earned(newCampaign(), [{ rank: 1, cleared: false }], [])).toEqual(['lanes']);
  expect(earned(newCampaign(), [fourth, { rank: 5, cleared: false }], [])).toEqual(['lanes', 'road']);
  expect(earned(newCampaign(), [fourth, { rank: 5, cleared: true }], [])).toEqual(['lanes', 'road', 'ember']);
});

test('the full set’s back outlasts the loss of a card', () => {
  expect(earned({ ...newCampaign(), owned: FULL_DECK.map(({ id }) => id) }, [], [])).toContain('keeper');
  expect(earned(newCampaign(), [], ['full-set'])).toContain('keeper');
});
