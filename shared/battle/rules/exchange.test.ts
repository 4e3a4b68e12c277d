import { describe, expect, it } from 'vitest';
import { startGame, tableAfter } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { refuse, unwrap } from '../../core/result';
import { byStrength } from '../content/card';
import { after, afterAttacks, decision, flatCard, flatRow, PRACTICE, staged, STRAIGHT_ACROSS } from '../testing/staged';
import { mapTriple } from './field';
import type { Stakes } from './model';
import { BATTLE_RULES, battleRules } from './rules';

const OWNED = ['a', 'b', 'c', 'd', 'e', 'f'];
const THEIR_DECK = [...['x', 'y', 'z', 'v', 'w'].map((id) => flatCard(id, 1)), flatCard('t', 2), flatCard('u', 3)];
const UNMET = { wins: 0, ties: 0, lossRun: 0, gift: 't', opens: 'marla' };
const setupWith = (stakes: Partial<Stakes>) => ({
  ...PRACTICE,
  cards: { ...PRACTICE.cards, them: THEIR_DECK },
  stakes: {
    owned: OWNED,
    rivalCards: THEIR_DECK.map(({ id }) => id),
    captives: [],
    ...stakes,
    ladder: { ...UNMET, ...stakes.ladder },
  },
});

/** The rival has drawn these three, and v and w. */
function winning(stakes: Partial<Stakes>, theirs = ['x', 'y', 'z'] as readonly [string, string, string]) {
  const row = mapTriple(theirs, (id) => flatCard(id, 1));
  const table = staged(flatRow('mine', [9, 9, 9]), row, 'me', setupWith(stakes));
  return { ...table, hands: { ...table.hands, them: [...row, ...THEIR_DECK.slice(3, 5)] } };
}

const won = (...given) => afterAttacks(winning(...given), ...STRAIGHT_ACROSS);

function tied(stakes: Partial<Stakes>) {
  const table = staged(flatRow('a', [9, 1, 1]), flatRow('b', [5, 5, 5]), 'me', setupWith(stakes));
  return afterAttacks(table, ['left', 'left'], ['right', 'right'], ['left', 'center'], ['right', 'center']);
}

function lost(stakes: Partial<Stakes>) {
  const mine = [flatCard('a', 2), flatCard('b', 4), flatCard('c', 3)] as const;
  return afterAttacks(staged(mine, flatRow('theirs', [9, 9, 9]), 'me', setupWith(stakes)), ...STRAIGHT_ACROSS);
}

describe('Exchange', () => {
  it('(R) the winner may take one card from the loser', () => {
    const table = won({});
    expect(table.exchange.offer).toEqual(['x', 'y', 'z', 'v', 'w']);
    expect(battleRules.outcome(table, 'me')).toBeNull();
    const taken = after(table, 'me', { type: 'take', card: 'y' });
    expect(taken.exchange).toMatchObject({ prize: 'y', declined: false });
    expect(decision(taken, 'me', { type: 'take', card: 'x' })).toEqual(refuse('game-over'));
    expect(after(table, 'me', { type: 'take', card: null }).exchange).toMatchObject({ prize: null, declined: true });
    expect(lost({}).exchange).toMatchObject({ captured: 'b', sentHome: null });
  });

  it('(R) the player can never take a card that they already own', () => {
    const table = won({ owned: [...OWNED, 'x'] });
    expect(table.exchange.offer).toEqual(['y', 'z', 'v', 'w']);
    expect(decision(table, 'me', { type: 'take', card: 'x' })).toEqual(refuse('illegal-move'));
  });

  it('(R) after a tie there is no exchange', () => {
    expect(tied({ captives: ['p'], ladder: { wins: 1, ties: 1 } })).toMatchObject({
      phase: 'over',
      exchange: { reason: 'tie', offer: [], freed: [], captured: null, gift: null, scored: { opened: 'marla' } },
    });
  });

  it('(R) after the exchange the battle is over, and leaves the player to play again or quit', () => {
    const finished = [after(won({}), 'me', { type: 'take', card: 'x' }), lost({})];
    expect(finished.map((table) => battleRules.outcome(table, 'me'))).toEqual(['win', 'loss']);
    expect(finished.map(battleRules.toMove)).toEqual([null, null]);
  });

  it('offers the rival’s whole deck only when its hand leaves no choice, or it is beaten already', () => {
    const offer = (...owned) => won({ owned: [...OWNED, ...owned] }).exchange.offer;
    expect(decision(won({}), 'me', { type: 'take', card: 'u' })).toEqual(refuse('illegal-move'));
    expect(offer('x', 'y', 'z')).toEqual(['v', 'w']);
    expect(offer('x', 'y', 'z', 'w')).toEqual(['v', 't', 'u']);
    expect(won({ ladder: { wins: 1, ties: 1 } }).exchange.offer).toHaveLength(5);
    expect(won({ ladder: { wins: 1, ties: 2 } }).exchange.offer).toHaveLength(7);
    expect(won({ owned: [...'tuvwxyz'] })).toMatchObject({ phase: 'over', exchange: { reason: 'own-them-all' } });
  });

  it('has a rival decline its prize when a win against it would bring no card', () => {
    const owned = [...OWNED, ...'tuvwxyz'];
    expect(lost({ owned }).exchange).toMatchObject({ captured: null, reason: 'nothing-to-win' });
    expect(lost({ owned, captives: ['p'] }).exchange.captured).toBe('b');
    expect(lost({ owned: owned.slice(0, -1) }).exchange.captured).toBe('b');
  });

  it('frees the captives on top of the prize, and never offers one of them', () => {
    const table = won({ captives: ['p', 'q'] }, ['p', 'y', 'z']);
    expect(table.exchange).toMatchObject({ freed: ['p', 'q'], offer: ['y', 'z', 'v', 'w'] });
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
    expect(lost({ rivalCards: ['b', 'x'] }).exchange.captured).toBe('c');
    expect(lost({ rivalCards: ['a', 'b', 'c', 'x'] }).exchange).toMatchObject({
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

describe('Stars and gifts', () => {
  it.each([
    ['a first win', won, { wins: 0, ties: 1 }, null],
    ['a second win', won, { wins: 1, ties: 0 }, 'marla'],
    ['a win after two ties', won, { wins: 0, ties: 2 }, 'marla'],
    ['a second tie after a win', tied, { wins: 1, ties: 1 }, 'marla'],
    ['a fourth tie with no win', tied, { wins: 0, ties: 3 }, null],
    ['a loss', lost, { wins: 1, ties: 1 }, null],
    ['a win when the next is open', won, { wins: 1, ties: 0, opens: null }, null],
  ])('%s opens the next rival, or does not', (_, play, ladder, opened) => {
    expect(play({ ladder }).exchange.scored.opened).toBe(opened);
  });

  it('counts losses in a row, which a win or a tie ends', () => {
    const runs = [lost, tied, won].map((play) => play({ ladder: { lossRun: 2 } }).exchange.scored.lossRun);
    expect(runs).toEqual([3, 0, 0]);
  });

  it('gives the signature card with the second win, or else the strongest that the player lacks', () => {
    const gift = (card, stakes) => after(won(stakes), 'me', { type: 'take', card }).exchange.gift;
    const second = { ladder: { wins: 1, ties: 2 } };
    expect(gift('x', {})).toBeNull();
    expect(gift('x', second)).toBe('t');
    expect(gift(null, second)).toBe('t');
    expect(gift('t', second)).toBe('u');
    expect(gift('x', { ...second, owned: [...OWNED, 't', 'u'] })).toBe('v');
    expect(gift('x', { ...second, owned: [...'tuvwyz'] })).toBeNull();
    expect(gift('x', { ladder: { wins: 2, gift: null } })).toBeNull();
  });
});

it('under the first rules the prize is one of the placed cards, and nothing else moves', () => {
  const playOld = (table, side, move) =>
    tableAfter(
      BATTLE_RULES[1],
      table,
      unwrap(BATTLE_RULES[1].decide(table, side, move, new Random(seedFromText('old')))),
    );
  const table = STRAIGHT_ACROSS.reduce(
    (before, [from, to]) => playOld(before, before.turn, { type: 'attack', from, to }),
    winning({ owned: [...OWNED, 'x', 'y'], ladder: { wins: 1 } }),
  );
  expect(table.exchange.offer).toEqual(['z']);
  expect(playOld(table, 'me', { type: 'take', card: 'z' }).exchange).toMatchObject({ scored: null, gift: null });
});
