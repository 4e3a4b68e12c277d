import { describe, expect, it } from 'vitest';
import { randomDeck } from './battles';
import { sureShare } from './best-reply';

describe('against a rival who knows its whole strategy', () => {
  it('master, as it plays in the app, keeps nearly the half of equal eight-card decks', () => {
    const deck = randomDeck(8, 'best reply deck 5');
    const share = sureShare('master', deck, deck);
    expect(share).toBeGreaterThan(0.48);
    expect(share).toBeLessThan(0.5 + 1e-9);
  });

  it('master gives little away in either seat of unequal decks', () => {
    const [one, other] = [randomDeck(6, 'one'), randomDeck(5, 'other')];
    const both = sureShare('master', one, other, 0.25) + sureShare('master', other, one, 0.25);
    expect(both).toBeGreaterThan(0.98);
    expect(both).toBeLessThan(1 + 1e-9);
  });

  it('a master that has hardly thought falls short, and so does normal', () => {
    const deck = randomDeck(5, 'best reply deck 1');
    expect(sureShare('master', deck, deck, 0.001)).toBeLessThan(0.48);
    expect(sureShare('normal', deck, deck)).toBeLessThan(0.4);
  });
});
