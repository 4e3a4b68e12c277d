import { describe, expect, it } from 'vitest';
import { FIRST_RELEASE, firstReleaseCards } from '../content/first-release';
import { battleSchemas } from '../rules/schemas';
import { dailyChallenge } from './daily';

const YEAR = Array.from({ length: 365 }, (_, day) =>
  dailyChallenge(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
);

describe('the daily challenge', () => {
  it('gives a known date its known rival and deal', () => {
    const { setup, seed } = dailyChallenge('2026-12-31');
    expect(`${setup.rivalId} ${seed}`).toMatchInlineSnapshot(`"marla 7b31e080453e633e2861747a01276427"`);
    expect(dailyChallenge('2026-12-31').setup).toEqual(setup);
  });

  it('draws on a later pool from its date on, and leaves the days before it as they were', () => {
    const later = { ...FIRST_RELEASE, rivals: [{ ...FIRST_RELEASE.rivals[0], id: 'newcomer' }] };
    const pools = [
      { from: '', pool: FIRST_RELEASE },
      { from: '2027-03-01', pool: later },
    ];
    expect(dailyChallenge('2027-02-28', pools)).toEqual(dailyChallenge('2027-02-28'));
    expect(dailyChallenge('2027-03-01', pools).setup.rivalId).toBe('newcomer');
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
