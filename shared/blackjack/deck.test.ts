import { describe, expect, it } from 'vitest';
import { ALL_CARDS } from './cards';
import { Deck, EmptyDeckError } from './deck';
import { randomOf } from './testing/tables';

const dealAll = (deck: Deck) => Array.from({ length: deck.numLeft() }, () => deck.deal());

describe('Deck', () => {
  it('(R) a new one holds 52 different cards', () => {
    expect(new Set(dealAll(new Deck())).size).toBe(52);
  });

  it('(R) deal() takes the top card, which is not dealt again until a shuffle', () => {
    const deck = new Deck(randomOf(1));
    deck.shuffle();
    const [top] = deck.order();
    expect(deck.deal()).toBe(top);
    expect(dealAll(deck)).not.toContain(top);
    deck.shuffle();
    expect(dealAll(deck)).toContain(top);
  });

  it('(R) numLeft() tells how many are not yet dealt', () => {
    const deck = new Deck();
    for (let left = 52; left > 0; left--, deck.deal()) expect(deck.numLeft()).toBe(left);
    expect(deck.numLeft()).toBe(0);
  });

  it('(R) shuffle() returns the deck to 52 and changes the order', () => {
    const deck = new Deck();
    const before = dealAll(deck);
    deck.shuffle();
    expect(deck.numLeft()).toBe(52);
    expect(deck.order()).not.toEqual(before);
    expect(deck.order().toSorted()).toEqual(before.toSorted());
  });

  it('says so when it is empty', () => {
    expect(() => new Deck(randomOf(1), []).deal()).toThrow(EmptyDeckError);
  });

  it('keeps given cards out of a shuffle', () => {
    const deck = new Deck(randomOf(1));
    deck.shuffleAllBut(['AS', 'TH']);
    expect([...deck.order(), 'AS', 'TH'].toSorted()).toEqual(ALL_CARDS.toSorted());
  });

  it('gives every order of four cards about equally often', () => {
    const deck = new Deck(randomOf('orders'));
    const counts = new Map<string, number>();
    for (let trial = 0; trial < 24 * 200; trial++) {
      deck.shuffleAllBut(ALL_CARDS.slice(4));
      const order = deck.order().join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    expect(counts.size).toBe(24);
    // The 99.9th percentile for 23 degrees of freedom.
    expect(chiSquared).toBeLessThan(49.7);
  });
});
