import { describe, expect, it } from 'vitest';
import { randomDeck } from './battles';
import { sureShare } from './best-reply';

describe('against a rival who knows its whole strategy, on equal five-card decks', () => {
  const deck = randomDeck(5, 'best reply deck 1');

  it('master keeps nearly the half that only an equilibrium is sure of', () => {
    const share = sureShare('master', deck, deck, 0.5);
    expect(share).toBeGreaterThan(0.49);
    expect(share).toBeLessThan(0.5 + 1e-9);
  });

  it('a master that has hardly thought falls short, and so does normal', () => {
    expect(sureShare('master', deck, deck, 0.001)).toBeLessThan(0.48);
    expect(sureShare('normal', deck, deck)).toBeLessThan(0.4);
  });
});
