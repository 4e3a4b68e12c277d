import { describe, expect, it } from 'vitest';
import { giftId, newCampaign, pay } from '@shared/battle/campaign/campaign';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { rivalById } from '@shared/battle/content/rivals';
import { prospectsAgainst } from './stakes';

const { deck, signature } = rivalById('pip');
const OTHERS = FULL_DECK.map(({ id }) => id).filter((id) => !deck.includes(id));
const owning = (owned: readonly string[]) => ({ ...newCampaign(), owned });

describe('what is at stake', () => {
  it('counts the cards to win, and names the gift and the rival to open', () => {
    expect(prospectsAgainst(owning(OTHERS.slice(0, 7)), 'pip')).toEqual({
      prizes: deck.length,
      captives: 0,
      score: { wins: 0, ties: 0 },
      opens: 'marla',
      gift: signature,
      winsToGift: 2,
      risk: 'placed',
      displaced: null,
    });
  });

  it('promises no gift that has been given, and no rung that is open', () => {
    expect(prospectsAgainst(pay(newCampaign(), giftId('pip'), signature), 'pip').gift).toBeNull();
    expect(prospectsAgainst({ ...newCampaign(), opened: ['marla'] }, 'pip').opens).toBeNull();
    expect(prospectsAgainst(newCampaign(), 'isaude').opens).toBeNull();
  });

  it('says why a loss would cost nothing', () => {
    const risk = (owned: readonly string[]) => prospectsAgainst(owning(owned), 'pip').risk;
    expect(risk(OTHERS.slice(0, 5))).toBe('last-five-cards');
    expect(risk(deck.slice(1))).toBe('rival-has-them-all');
    expect(risk([...deck, OTHERS[0]])).toBe('nothing-to-win');
  });

  it('puts the whole hand at stake under house rules', () => {
    expect(prospectsAgainst(owning(OTHERS.slice(0, 7)), 'pip', true).risk).toBe('hand');
  });

  it('names the captive that a fourth would send home, unless nothing can be taken', () => {
    const rivals = { pip: { wins: 3, ties: 0, captives: OTHERS.slice(-3) } };
    const withCards = (count: number) => prospectsAgainst({ ...owning(OTHERS.slice(0, count)), rivals }, 'pip');
    expect(withCards(7)).toMatchObject({ captives: 3, displaced: OTHERS.at(-3) });
    expect(withCards(5).displaced).toBeNull();
  });
});
