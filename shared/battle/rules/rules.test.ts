import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playMove, restoreGame, startGame } from '../../core/game';
import { seedFromText } from '../../core/random';
import { refuse, unwrap } from '../../core/result';
import { newCampaign } from '../campaign/campaign';
import { stakesSetup } from '../campaign/setups';
import { LANES, type Card } from '../content/card';
import { playAtRandom } from '../testing/random-play';
import { after, afterAttacks, decision, flatRow, PRACTICE, staged, STRAIGHT_ACROSS } from '../testing/staged';
import { legalAttacks, rowOf, standingLanes, turnAfter } from './field';
import { battleRules } from './rules';
import { battleSchemas } from './schemas';
import { fieldOf } from './table';

const STAKES = stakesSetup(newCampaign(), 'pip');
const dealt = (seedText, setup = PRACTICE) => startGame(battleRules, setup, seedFromText(seedText)).state;
const ids = (cards) => cards.map(({ id }) => id);
const firstThree = (table, side) => ({ type: 'place', lineup: ids(table.hands[side]).slice(0, 3) }) as const;
const times = (count) => Array.from({ length: count }, (_, index) => String(index));

describe('Pick Cards', () => {
  it('(R) five cards are drawn at random from the deck, and three go in the left, center and right slots', () => {
    const hands = times(700).map((seed) => ids(dealt(seed).table.hands.me));
    expect(hands.every((hand) => new Set(hand).size === 5)).toBe(true);
    expect(new Set(hands.flat())).toEqual(new Set(PRACTICE.deck));
    for (const id of PRACTICE.deck) {
      // 500 are expected, with a standard deviation of 12.
      expect(Math.abs(hands.filter((hand) => hand.includes(id)).length - 500)).toBeLessThan(48);
    }

    const { table } = dealt('slots');
    const [a, b, , , e] = ids(table.hands.me);
    const placed = after(table, 'me', { type: 'place', lineup: [e, a, b] });
    expect(battleRules.view(placed, 'me', false).rows.me?.map(({ card }) => card?.id)).toEqual([e, a, b]);
  });

  it('refuses a card that was not drawn, one card twice, and a second lineup', () => {
    const { table } = dealt('refusals');
    const [a, b] = ids(table.hands.me);
    const undrawn = PRACTICE.deck.filter((id) => !ids(table.hands.me).includes(id))[0];
    expect(decision(table, 'me', { type: 'place', lineup: [a, b, undrawn] })).toEqual(refuse('illegal-move'));
    expect(decision(table, 'me', { type: 'place', lineup: [a, b, a] })).toEqual(refuse('illegal-move'));
    expect(decision(table, 'me', { type: 'attack', from: 'left', to: 'left' })).toEqual(refuse('illegal-move'));
    expect(decision(table, 'me', { type: 'take', card: null })).toEqual(refuse('illegal-move'));
    expect(decision(table, 'me', { type: 'hit' } as never)).toEqual(refuse('illegal-move'));
    const placed = after(table, 'me', firstThree(table, 'me'));
    expect(decision(placed, 'me', firstThree(table, 'me'))).toEqual(refuse('not-your-turn'));
  });

  it('lets the rival think during the pick, from knowledge that the player’s lineup does not change', () => {
    const { table } = dealt('ahead');
    const placed = after(table, 'me', firstThree(table, 'me'));
    expect([table, placed].map((each) => battleRules.opponentThinksAhead?.(each))).toEqual([true, true]);
    expect([table, placed].map(battleRules.toMove)).toEqual(['me', 'them']);
    expect(decision(table, 'them', firstThree(table, 'them'))).toEqual(refuse('not-your-turn'));
    expect(battleRules.knowledge(table, 'them').task).toBe('place');
    expect(battleRules.knowledge(placed, 'them')).toEqual(battleRules.knowledge(table, 'them'));
    expect(battleRules.opponentThinksAhead?.(after(placed, 'them', firstThree(table, 'them')))).toBe(false);
  });
});

describe('Battle', () => {
  it('(R) a coin flip decides who attacks first', () => {
    const tables = times(400).map((seed) => {
      const placed = unwrap(playMove(battleRules, dealt(seed), 'me', firstThree(dealt(seed).table, 'me'))).state;
      expect(placed.table.first).toBeNull();
      return unwrap(playMove(battleRules, placed, 'them', firstThree(placed.table, 'them'))).state.table;
    });
    expect(tables.every(({ first, turn }) => first !== null && first === turn)).toBe(true);
    expect(Math.abs(tables.filter(({ first }) => first === 'me').length - 200)).toBeLessThan(40);
  });

  it('(R) all cards start face down, and one turns face up for good when it attacks or is attacked', () => {
    const faces = (table) => ['me', 'them'].map((side) => table.rows[side].map(({ faceUp }) => faceUp));
    const table = staged(flatRow('a', [9, 1, 1]), flatRow('b', [5, 5, 5]));
    expect(faces(table).flat()).not.toContain(true);
    expect(faces(afterAttacks(table, ['left', 'center']))).toEqual([
      [true, false, false],
      [false, true, false],
    ]);
    expect(faces(afterAttacks(table, ['left', 'center'], ['right', 'right']))).toEqual([
      [true, false, true],
      [false, true, true],
    ]);
  });

  const numbered: Card = { id: 'numbered', attack: [1, 2, 3], defend: [4, 5, 6] };
  const valuesMet = (from, to) =>
    (['me', 'them'] as const).map((first) => {
      const table = staged([numbered, numbered, numbered], [numbered, numbered, numbered], first);
      const [{ attack, defend }] = afterAttacks(table, [from, to]).clashes;
      return [attack, defend];
    });

  it('(R) an attack straight across uses attack center, against defend center', () => {
    for (const lane of LANES)
      expect(valuesMet(lane, lane)).toEqual([
        [2, 5],
        [2, 5],
      ]);
  });

  it('(R) an attack one lane to the left uses attack left, against defend right', () => {
    expect([...valuesMet('center', 'left'), ...valuesMet('right', 'center')]).toEqual(Array(4).fill([1, 6]));
  });

  it('(R) an attack one lane to the right uses attack right, against defend left', () => {
    expect([...valuesMet('left', 'center'), ...valuesMet('center', 'right')]).toEqual(Array(4).fill([3, 4]));
  });

  it('refuses the far corner, a destroyed card and a move out of turn', () => {
    const table = staged(flatRow('a', [9, 1, 1]), flatRow('b', [5, 5, 5]));
    const attack = (on, side, from, to) => decision(on, side, { type: 'attack', from, to });
    expect(legalAttacks(fieldOf(table), 'me')).toHaveLength(7);
    expect(attack(table, 'me', 'left', 'right')).toEqual(refuse('illegal-move'));
    expect(attack(table, 'me', 'right', 'left')).toEqual(refuse('illegal-move'));
    expect(attack(table, 'them', 'left', 'left')).toEqual(refuse('not-your-turn'));
    const later = afterAttacks(table, ['left', 'left']);
    expect(attack(later, 'me', 'left', 'center')).toEqual(refuse('not-your-turn'));
    expect(attack(later, 'them', 'left', 'left')).toEqual(refuse('illegal-move'));
    expect(attack(afterAttacks(later, ['right', 'right']), 'me', 'left', 'left')).toEqual(refuse('illegal-move'));
  });

  it('(R) the greater value wins, and the loser is destroyed whether it attacked or defended', () => {
    const standing = (mine, theirs) => {
      const table = afterAttacks(staged(flatRow('a', [mine, 1, 1]), flatRow('b', [theirs, 1, 1])), ['left', 'left']);
      expect(table.clashes[0].dice).toBeNull();
      return [standingLanes(fieldOf(table).me).length, standingLanes(fieldOf(table).them).length];
    };
    expect(standing(6, 5)).toEqual([3, 2]);
    expect(standing(5, 6)).toEqual([2, 3]);
  });

  it('(R) equal values are settled at random, to the defender’s advantage: the attacker wins 15 rolls in 36', () => {
    const field = { me: rowOf(flatRow('a', [5, 5, 5])), them: rowOf(flatRow('b', [5, 5, 5])) };
    const faces = [1, 2, 3, 4, 5, 6];
    const clashes = faces.flatMap((a) =>
      faces.map((b) => turnAfter(field, 'me', { type: 'attack', from: 'left', to: 'left' }, () => [a, b]).events[0]),
    );
    expect(clashes.filter(({ winner }) => winner === 'attacker')).toHaveLength(15);

    const table = staged(flatRow('a', [5, 5, 5]), flatRow('b', [5, 5, 5]));
    const rolled = times(400).map(
      (seed) => unwrap(decision(table, 'me', { type: 'attack', from: 'left', to: 'left' }, seed))[0],
    );
    expect(new Set(rolled.map((clash) => clash.type === 'clash' && String(clash.dice)))).toEqual(
      new Set(clashes.map(({ dice }) => String(dice))),
    );
  });

  it('(R) the battle ends when one side has no cards, and the other wins', () => {
    const outcome = (mine, theirs) =>
      battleRules.outcome(afterAttacks(staged(flatRow('a', mine), flatRow('b', theirs)), ...STRAIGHT_ACROSS), 'me');
    expect(outcome([9, 9, 9], [1, 1, 1])).toBe('win');
    expect(outcome([1, 1, 1], [9, 9, 9])).toBe('loss');
    expect(outcome([9, 1, 9], [1, 9, 1])).toBeNull();
  });

  it('(R) the battle is a tie when each side has one card and there is no valid attack', () => {
    const table = staged(flatRow('a', [9, 1, 1]), flatRow('b', [5, 5, 5]));
    const tied = afterAttacks(table, ['left', 'left'], ['right', 'right'], ['left', 'center'], ['right', 'center']);
    expect(battleRules.outcome(tied, 'me')).toBe('tie');
    expect([standingLanes(fieldOf(tied).me), standingLanes(fieldOf(tied).them)]).toEqual([['left'], ['right']]);
  });

  it('lets the player, and not the rival, concede on either turn', () => {
    for (const first of ['me', 'them'] as const) {
      const table = staged(flatRow('a', [9, 9, 9]), flatRow('b', [1, 1, 1]), first);
      const conceded = after(table, 'me', { type: 'concede' });
      expect(conceded).toMatchObject({ outcome: 'loss', conceded: true, phase: 'over', turn: null });
      expect(decision(conceded, 'me', { type: 'concede' })).toEqual(refuse('game-over'));
      expect(decision(table, 'them', { type: 'concede' })).toEqual(refuse('illegal-move'));
    }
  });
});

describe('a whole battle', () => {
  it('always leaves the side to move an attack, and ties only in opposite corners', async () => {
    await fc.assert(
      fc.property(fc.string(), (seed) => {
        const { end } = playAtRandom(STAKES, seed);
        const left = [fieldOf(end).me, fieldOf(end).them].map(standingLanes);
        expect(end.clashes).toHaveLength(6 - left.flat().length);
        expect(end.clashes.every(({ by }, index) => (by === end.first) === (index % 2 === 0))).toBe(true);
        if (end.outcome === 'tie') expect(left.map(String).sort()).toEqual(['left', 'right']);
        else expect(left[end.outcome === 'win' ? 1 : 0]).toEqual([]);
      }),
    );
  });

  it('is rebuilt from its stored events at any step, and goes on with the same coin and dice', async () => {
    await fc.assert(
      fc.property(fc.string(), (seed) => {
        const { states, log } = playAtRandom(STAKES, seed, 0.03);
        const setup = battleSchemas.setup.parse(JSON.parse(JSON.stringify(STAKES)));
        const stored = JSON.parse(JSON.stringify(log)).map(({ side, move, events }) => ({
          side,
          move: move && battleSchemas.move.parse(move),
          events: events.map((event) => battleSchemas.event.parse(event)),
        }));
        for (let step = 1; step < log.length; step++) {
          const restored = restoreGame(battleRules, setup, states[0].seed, stored.slice(0, step));
          const played = unwrap(playMove(battleRules, restored, stored[step].side, stored[step].move));
          expect(played).toEqual({ state: states[step], entry: log[step] });
        }
      }),
      { numRuns: 40 },
    );
  });

  it('deals a known seed its known battle, whatever the order of the deck', () => {
    const { end } = playAtRandom(PRACTICE, 'trilane');
    expect(ids(end.hands.me).join(' ')).toMatchInlineSnapshot(
      `"cellar-rat bold-acorn flint-armadillo cinder-imp hedge-sparrow"`,
    );
    expect(ids(end.hands.them).join(' ')).toMatchInlineSnapshot(
      `"russet-fox cellar-rat zephyr-hummer runaway-kite gloam-bat"`,
    );
    expect(end.first).toMatchInlineSnapshot(`"me"`);
    expect(
      end.clashes.map(({ attack, defend, dice }) => `${attack}v${defend}${dice ? `(${dice})` : ''}`).join(' '),
    ).toMatchInlineSnapshot(`"2v7 4v4(4,1) 6v1 3v3(6,6)"`);
    expect(dealt('trilane', { ...PRACTICE, deck: [...PRACTICE.deck].reverse() }).table.hands).toEqual(end.hands);
  });

  it.each([
    ['an unknown card', { ...STAKES, deck: [...STAKES.deck, 'joker'] }],
    ['a duplicate', { ...STAKES, deck: [...STAKES.deck, STAKES.deck[0]] }],
    ['under five cards', { ...STAKES, theirDeck: STAKES.theirDeck.slice(0, 4) }],
    ['an unknown rival', { ...STAKES, rivalId: 'nobody' }],
    ['an extra field', { ...STAKES, seed: 1 }],
  ])('refuses a stored setup with %s', (_, setup) => {
    expect(battleSchemas.setup.safeParse(setup).success).toBe(false);
  });
});

describe('the summary', () => {
  const summary = (table, setup = STAKES) => battleRules.summarize({ ...table, setup }, []);

  it('keeps no record of cards that were only lent', () => {
    const table = afterAttacks(staged(flatRow('a', [9, 9, 9]), flatRow('b', [1, 1, 1])), ...STRAIGHT_ACROSS);
    expect(summary(table, PRACTICE).tallies).toEqual({ battles: 1, 'coin.me': 1, 'clashes.won': 3, flawless: 1 });
  });

  it('counts a flawless win, and each card’s clashes', () => {
    expect(summary(afterAttacks(staged(flatRow('a', [9, 9, 9]), flatRow('b', [1, 1, 1])), ...STRAIGHT_ACROSS))).toEqual(
      {
        opponent: 'pip',
        score: { me: 3, them: 0 },
        cardWon: null,
        cardLost: null,
        tallies: {
          battles: 1,
          'coin.me': 1,
          'clashes.won': 3,
          flawless: 1,
          ...Object.fromEntries(
            LANES.flatMap((lane) => [
              [`card.a-${lane}.battles`, 1],
              [`card.a-${lane}.won`, 1],
            ]),
          ),
        },
      },
    );
  });

  it('counts a comeback only from one card against three', () => {
    const table = staged(flatRow('a', [1, 9, 1]), flatRow('b', [5, 5, 5]));
    const late = afterAttacks(
      table,
      ['left', 'left'],
      ['right', 'right'],
      ['center', 'left'],
      ['right', 'center'],
      ['center', 'center'],
    );
    const even = afterAttacks(
      table,
      ['center', 'center'],
      ['right', 'right'],
      ['left', 'left'],
      ['right', 'center'],
      ['center', 'left'],
    );
    expect([late.outcome, even.outcome]).toEqual(['win', 'win']);
    expect(summary(late).tallies).toMatchObject({ comeback: 1, 'clashes.lost': 2, 'card.a-center.won': 3 });
    expect(summary(even).tallies).not.toHaveProperty('comeback');
    expect(summary(even).tallies).not.toHaveProperty('flawless');
  });

  it('gives each die to the side that rolled it', () => {
    const table = battleRules.evolve(staged(flatRow('a', [5, 5, 5]), flatRow('b', [5, 5, 5]), 'them'), {
      type: 'clash',
      by: 'them',
      from: 'left',
      to: 'left',
      attacker: 'b-left',
      defender: 'a-left',
      winner: 'attacker',
      attack: 5,
      defend: 5,
      dice: [6, 2],
    });
    const { tallies } = summary(table);
    expect(tallies).toMatchObject({
      'coin.them': 1,
      'die.them.6': 1,
      'die.me.2': 1,
      'equal.them.attacks': 1,
      'equal.them.won': 1,
      'card.a-left.lost': 1,
    });
    expect(tallies).not.toHaveProperty(['equal.me.attacks']);
  });
});
