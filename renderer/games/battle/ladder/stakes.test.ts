import { describe, expect, it } from 'vitest';
import { newCampaign } from '@shared/battle/campaign';
import { STARTER_CARDS } from '@shared/battle/catalog';
import { rivalById } from '@shared/battle/rivals';
import { prospectsAgainst } from './stakes';

describe('what is at stake', () => {
  it('counts the cards to win and the wins to the next rival', () => {
    expect(prospectsAgainst(newCampaign(), 'pip')).toEqual({
      prizes: 6,
      captives: 0,
      winsNeeded: 2,
      opens: 'marla',
      risk: 'card',
      displaced: null,
    });
    expect(prospectsAgainst(newCampaign(), 'isaude').opens).toBeNull();
  });

  it('says why a loss would cost nothing', () => {
    const risk = (owned: readonly string[]) => prospectsAgainst({ ...newCampaign(), owned }, 'pip').risk;
    expect(risk(STARTER_CARDS.slice(2))).toBe('last-five-cards');
    expect(risk(rivalById('pip').deck)).toBe('rival-has-them-all');
  });

  it('names the captive that a fourth would send home, unless nothing can be taken', () => {
    const campaign = {
      ...newCampaign(),
      rivals: { pip: { wins: 3, ties: 0, captives: ['crag-ram', 'moss-frog', 'pyre-wyrm'] } },
    };
    expect(prospectsAgainst(campaign, 'pip')).toMatchObject({ captives: 3, winsNeeded: 0, displaced: 'crag-ram' });
    expect(prospectsAgainst({ ...campaign, owned: STARTER_CARDS.slice(2) }, 'pip').displaced).toBeNull();
  });
});
