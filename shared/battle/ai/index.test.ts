import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random, seedFromText } from '../../core/random';
import { LEVELS, type Level } from '../../core/terms';
import type { Card } from '../content/card';
import type { BattleKnowledge, BattleMove } from '../rules/model';
import { battleRules } from '../rules/rules';
import { decision, flatCard } from '../testing/staged';
import { attackMix, battleBrain, lineupMix } from '.';
import { forgetSolutions } from './classic/equilibrium/solve';
import { setupOf, turnsOf, withOtherHiddenCards, type Turn } from './testing/turns';

const LITTLE_EFFORT = 0.01;

function mixOf(knowledge: BattleKnowledge, level: Level): { move: BattleMove; chance: number }[] {
  return knowledge.task === 'place'
    ? lineupMix(knowledge, level, LITTLE_EFFORT).map(({ cards, chance }) => ({
        move: { type: 'place', lineup: cards },
        chance,
      }))
    : attackMix(knowledge, level, LITTLE_EFFORT).map(({ chance, ...lanes }) => ({
        move: { type: 'attack', ...lanes },
        chance,
      }));
}

function expectLegalMix({ table, side, knowledge }: Turn, level: Level) {
  const mix = mixOf(knowledge, level);
  expect(mix.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
  expect(mix.filter(({ move, chance }) => !(chance > 0 && decision(table, side, move).ok))).toEqual([]);
}

function placing(deck: Card[], theirDeck: Card[]): BattleKnowledge {
  return { task: 'place', deck, theirDeck, hand: deck.slice(0, 5), lineup: null, clashes: [] };
}

describe('every level', () => {
  const size = fc.integer({ min: 5, max: 60 });

  it.each(['easy', 'normal', 'hard'] as const)('%s mixes legal moves only, on any decks', async (level) => {
    await fc.assert(
      fc.property(size, size, fc.string(), fc.constantFrom('me', 'them'), (mine, theirs, name, side) => {
        for (const turn of turnsOf(setupOf(mine, theirs, name), name, side)) expectLegalMix(turn, level);
      }),
      { numRuns: 20 },
    );
  });

  it.each([
    [5, 5, 30],
    [8, 7, 30],
    [13, 5, 10],
    [60, 60, 3],
  ])(
    'master mixes legal moves only, however oddly the battle has gone, with %i cards against %i',
    async (mine, theirs, numRuns) => {
      const setup = setupOf(mine, theirs);
      await fc.assert(
        fc.property(fc.string(), (name) => turnsOf(setup, name).forEach((turn) => expectLegalMix(turn, 'master'))),
        { numRuns },
      );
    },
  );

  it.each(LEVELS)('%s has a move when all the cards are alike and both decks share their ids', (level) => {
    const deck = ['a', 'b', 'c', 'd', 'e'].map((id) => flatCard(id, 5));
    expect(lineupMix(placing(deck, deck), level, LITTLE_EFFORT).length).toBeGreaterThan(0);
    const clash = { by: 'them', from: 'left', to: 'left', attacker: 'a', defender: 'a', winner: 'attacker' } as const;
    const knowledge = { ...placing(deck, deck), task: 'attack', lineup: ['a', 'b', 'c'], clashes: [clash] } as const;
    const mix = attackMix(knowledge, level, LITTLE_EFFORT);
    expect(mix.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    expect(mix.map(({ from }) => from)).not.toContain('left');
  });

  it.each(LEVELS)('%s makes the same move when the cards that it cannot see are changed', async (level) => {
    const setup = setupOf(5, 6);
    const moveAt = (knowledge: BattleKnowledge) =>
      battleBrain.chooseMove(knowledge, level, new Random(seedFromText('own')));
    await fc.assert(
      fc.property(fc.string(), fc.string(), (name, otherName) => {
        for (const turn of turnsOf(setup, name)) {
          const move = moveAt(turn.knowledge);
          expect(decision(turn.table, 'me', move).ok).toBe(true);
          expect(moveAt(battleRules.knowledge(withOtherHiddenCards(turn, otherName), 'me'))).toEqual(move);
        }
      }),
      { numRuns: 5 },
    );
  });
});

describe('the levels', () => {
  const leftward: Card = { id: 'leftward', attack: [9, 5, 1], defend: [9, 5, 1] };
  const rightward: Card = { id: 'rightward', attack: [1, 5, 9], defend: [1, 5, 9] };
  const deck = [leftward, rightward, flatCard('strong', 7), flatCard('weak', 2), flatCard('weaker', 1)];
  const theirDeck = [2, 3, 4, 6, 8].map((value) => flatCard(`flat ${value}`, value));
  const knowledge = placing(deck, theirDeck);

  it('normal places the strongest values for each lane, and easy is looser', () => {
    const [best] = lineupMix(knowledge, 'normal');
    expect(best.cards).toEqual(['rightward', 'strong', 'leftward']);
    expect(best.chance).toBeGreaterThan(0.9);
    expect(lineupMix(knowledge, 'easy')[0].chance).toBeLessThan(0.2);
  });

  it('normal makes the attacks likeliest to win at once', () => {
    const mix = attackMix({ ...knowledge, task: 'attack', lineup: ['rightward', 'strong', 'leftward'] }, 'normal');
    expect(mix.slice(0, 2).map(({ from, to }) => `${from} ${to}`)).toEqual(['left center', 'right center']);
    expect(mix[0].chance + mix[1].chance).toBeGreaterThan(0.9);
  });

  it('master gives the same reply whatever it was asked before', () => {
    const turns = ['one', 'two'].flatMap((name) => turnsOf(setupOf(12, 5), name));
    forgetSolutions();
    const forwards = turns.map((turn) => mixOf(turn.knowledge, 'master'));
    forgetSolutions();
    const backwards = turns.toReversed().map((turn) => mixOf(turn.knowledge, 'master'));
    expect(backwards.toReversed()).toEqual(forwards);
  });

  it('refuses to attack out of turn', () => {
    expect(() => attackMix(knowledge, 'normal')).toThrow('There is no attack to make');
  });
});
