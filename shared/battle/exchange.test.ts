import { describe, expect, it } from 'vitest';
import { startGame } from '../core/game';
import { refuse } from '../core/result';
import { seedFromText } from '../core/seed';
import { byStrength } from './card';
import { mapTriple } from './field';
import type { Stakes } from './model';
import { battleRules } from './rules';
import { after, afterAttacks, decision, flatCard, flatRow, PRACTICE, staged, STRAIGHT_ACROSS } from './testing/staged';

const OWNED = ['a', 'b', 'c', 'd', 'e', 'f'];
const setupWith = (stakes: Partial<Stakes>) => ({
  ...PRACTICE,
  stakes: { owned: OWNED, rivalCards: ['v', 'w', 'x', 'y', 'z'], captives: [], ...stakes },
});

function won(stakes: Partial<Stakes>, theirs = ['x', 'y', 'z'] as readonly [string, string, string]) {
  const row = mapTriple(theirs, (id) => flatCard(id, 1));
  return afterAttacks(staged(flatRow('mine', [9, 9, 9]), row, 'me', setupWith(stakes)), ...STRAIGHT_ACROSS);
}

function lost(stakes: Partial<Stakes>) {
  const mine = [flatCard('a', 2), flatCard('b', 4), flatCard('c', 3)] as const;
  return afterAttacks(staged(mine, flatRow('theirs', [9, 9, 9]), 'me', setupWith(stakes)), ...STRAIGHT_ACROSS);
}

describe('Exchange', () => {
  it('(R) the winner may take one card from the loser', () => {
    const table = won({});
    expect(table.exchange.offer).toEqual(['x', 'y', 'z']);
    expect(battleRules.outcome(table, 'me')).toBeNull();
    const taken = after(table, 'me', { type: 'take', card: 'y' });
    expect(taken.exchange).toMatchObject({ prize: 'y', declined: false });
    expect(decision(taken, 'me', { type: 'take', card: 'x' })).toEqual(refuse('game-over'));
    expect(after(table, 'me', { type: 'take', card: null }).exchange).toMatchObject({ prize: null, declined: true });
    expect(lost({}).exchange).toMatchObject({ captured: 'b', sentHome: null });
  });

  it('(R) the player can never take a card that they already own', () => {
    const table = won({ owned: [...OWNED, 'x'] });
    expect(table.exchange.offer).toEqual(['y', 'z']);
    expect(decision(table, 'me', { type: 'take', card: 'x' })).toEqual(refuse('illegal-move'));
  });

  it('(R) after a tie there is no exchange', () => {
    const table = staged(flatRow('a', [9, 1, 1]), flatRow('b', [5, 5, 5]), 'me', setupWith({ captives: ['p'] }));
    const tied = afterAttacks(table, ['left', 'left'], ['right', 'right'], ['left', 'center'], ['right', 'center']);
    expect(tied).toMatchObject({ phase: 'over', exchange: { reason: 'tie', offer: [], freed: [], captured: null } });
  });

  it('(R) after the exchange the battle is over, and leaves the player to play again or quit', () => {
    const finished = [after(won({}), 'me', { type: 'take', card: 'x' }), lost({})];
    expect(finished.map((table) => battleRules.outcome(table, 'me'))).toEqual(['win', 'loss']);
    expect(finished.map(battleRules.toMove)).toEqual([null, null]);
  });

  it('offers the rest of the rival’s deck only when the placed cards are all owned', () => {
    expect(decision(won({}), 'me', { type: 'take', card: 'v' })).toEqual(refuse('illegal-move'));
    expect(won({ owned: [...OWNED, 'w', 'x', 'y', 'z'] }).exchange.offer).toEqual(['v']);
    expect(won({ owned: ['v', 'w', 'x', 'y', 'z'] })).toMatchObject({
      phase: 'over',
      exchange: { reason: 'own-them-all' },
    });
  });

  it('frees the captives on top of the prize, and never offers one of them', () => {
    const table = won({ captives: ['p', 'q'] }, ['p', 'y', 'z']);
    expect(table.exchange).toMatchObject({ freed: ['p', 'q'], offer: ['y', 'z'] });
    expect(battleRules.summarize(after(table, 'me', { type: 'take', card: 'y' }), []).tallies).toMatchObject({
      freed: 2,
      prizes: 1,
    });
  });

  it('does not let a won battle be conceded, or the rival choose the prize', () => {
    expect(decision(won({}), 'me', { type: 'concede' })).toEqual(refuse('illegal-move'));
    expect(decision(won({}), 'them', { type: 'take', card: 'x' })).toEqual(refuse('not-your-turn'));
  });

  it('takes the strongest placed card that the rival lacks, or says why it takes none', () => {
    expect(lost({ rivalCards: ['b'] }).exchange.captured).toBe('c');
    expect(lost({ rivalCards: ['a', 'b', 'c'] }).exchange).toMatchObject({
      captured: null,
      reason: 'rival-has-them-all',
    });
    expect(lost({ owned: OWNED.slice(0, 5) }).exchange).toMatchObject({ captured: null, reason: 'last-five-cards' });
    expect(battleRules.summarize(lost({}), []).tallies.captured).toBe(1);
  });

  it('sends the oldest captive home when a fourth is taken', () => {
    expect(lost({ captives: ['p', 'q'] }).exchange.sentHome).toBeNull();
    expect(lost({ captives: ['p', 'q', 'r'] }).exchange.sentHome).toBe('p');
  });

  it('stakes the whole hand on conceding before placing, and only the lineup after', () => {
    const { table } = startGame(battleRules, setupWith({}), seedFromText('concede')).state;
    const [strongest, , third, fourth, fifth] = [...table.hands.me].sort(byStrength).map(({ id }) => id);
    const placed = after(table, 'me', { type: 'place', lineup: [fifth, third, fourth] });
    expect(after(table, 'me', { type: 'concede' }).exchange.captured).toBe(strongest);
    expect(after(placed, 'me', { type: 'concede' }).exchange.captured).toBe(third);
  });

  it('exchanges nothing without stakes', () => {
    const table = afterAttacks(staged(flatRow('a', [9, 9, 9]), flatRow('b', [1, 1, 1])), ...STRAIGHT_ACROSS);
    expect(table).toMatchObject({ phase: 'over', exchange: { reason: 'no-stakes', offer: [] } });
  });
});
