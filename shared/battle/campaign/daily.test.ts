import { describe, expect, it } from 'vitest';
import { addDays } from '../../core/dates';
import { FIRST_RELEASE, firstReleaseCards } from '../content/first-release';
import { KIT_IDS } from '../gauntlet/limits';
import { battleSchemas } from '../rules/schemas';
import { challengeOn, dailyBattle } from './daily';

const YEAR = Array.from({ length: 365 }, (_, day) =>
  dailyBattle(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
);

describe('the daily challenge', () => {
  it('gives a known date its known rival and deal', () => {
    const { setup, seed } = dailyBattle('2026-12-31');
    expect(`${setup.rivalId} ${seed}`).toMatchInlineSnapshot(`"marla 7b31e080453e633e2861747a01276427"`);
    expect(dailyBattle('2026-12-31').setup).toEqual(setup);
  });

  it('is a run from 2027-01-04 on, and every kit comes round', () => {
    expect(challengeOn('2027-01-03')).toEqual({ rivalId: dailyBattle('2027-01-03').setup.rivalId });
    expect(KIT_IDS.map((_, day) => challengeOn(addDays('2027-01-04', day)))).toEqual(KIT_IDS.map((kit) => ({ kit })));
  });

  it('has a new deal each day, and meets every rival within a year', () => {
    expect(new Set(YEAR.map(({ seed }) => seed)).size).toBe(365);
    expect(new Set(YEAR.map(({ setup }) => setup.rivalId)).size).toBe(FIRST_RELEASE.rivals.length);
  });

  it('lends the player a deck of the rival’s tiers, with nothing at stake', () => {
    const tiers = (deck: readonly string[]) =>
      firstReleaseCards(deck)
        .map(({ tier }) => tier)
        .sort();
    for (const { setup } of YEAR) {
      expect(battleSchemas.setup.parse(setup).stakes).toBeNull();
      expect(tiers(setup.deck)).toEqual(tiers(setup.theirDeck));
    }
  });
});
