import * as fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import { attackMix, battleBrain, lineupMix } from '..';
import { provideCache } from '../../../core/cache';
import { Random, seedFromText } from '../../../core/random';
import { setupOf, turnsOf } from '../testing/turns';
import { forgetSolutions, prepareSolution } from './equilibrium/solve';
import { hard, master, masterAsRival } from './levels';
import { decksOf, positionOf, seenIn } from './model/position';
import { ME, THEM } from './model/seats';
import { OPENING_STAGES } from './model/stage';
import { attackSharesAgainst } from './reply/best-reply';

/** Enough to keep the seven cards of a deck apart. */
const EFFORT = 0.04;
const SETUP = setupOf(7, 6);
const battles = (side = 'me') => ['one', 'two', 'three', 'four'].flatMap((name) => turnsOf(SETUP, name, side));
const mixOf = (knowledge) => (knowledge.task === 'place' ? lineupMix : attackMix)(knowledge, 'master', EFFORT);
const mixesOf = (turns) => turns.map(({ knowledge }) => mixOf(knowledge));
const DECKS = decksOf(battles()[0].knowledge);

/** A double of the disk. */
function watchedCache() {
  const kept = new Map();
  const puts = [];
  provideCache({
    get: (key) => kept.get(key),
    put: (key, value) => void (puts.push(key), kept.set(key, structuredClone(value))),
  });
  forgetSolutions();
  return puts;
}

afterEach(() => provideCache(null));

describe('a solution', () => {
  it('serves both seats and any order of the cards, and is read back whole after a restart', () => {
    const puts = watchedCache();
    const turns = [...battles('me'), ...battles('them')];
    const mixes = mixesOf(turns);
    forgetSolutions();
    const reordered = turns.map(({ knowledge }) =>
      mixOf({ ...knowledge, deck: knowledge.deck.toReversed(), theirDeck: knowledge.theirDeck.toReversed() }),
    );
    const close = (mix) => mix.map((move) => ({ ...move, chance: expect.closeTo(move.chance, 9) }));
    expect(reordered).toEqual(mixes.map(close));
    expect(puts).toHaveLength(1);
  });

  it('is the same whether it was prepared in steps, half prepared, or put aside for another', () => {
    forgetSolutions();
    const expected = mixesOf(battles());
    for (const [steps, interrupted] of [
      [Infinity, false],
      [5, false],
      [5, true],
    ]) {
      forgetSolutions();
      let taken = 0;
      while (taken < steps && !prepareSolution(DECKS, EFFORT)) taken++;
      expect(taken).toBeGreaterThanOrEqual(5);
      if (interrupted) prepareSolution([DECKS[ME], DECKS[ME]], EFFORT);
      expect(mixesOf(battles())).toEqual(expected);
    }
  });
});

describe('in the app', () => {
  it('what is prepared on the ladder serves master’s moves and the coach’s advice, and other levels need nothing', () => {
    const setup = setupOf(5, 6);
    const [mine, theirs] = ['me', 'them'].map((side) => turnsOf(setup, 'one', side).map(({ knowledge }) => knowledge));
    const puts = watchedCache();
    expect(battleBrain.prepare(theirs[0], 'hard')).toBe(true);
    expect(puts).toHaveLength(0);
    while (!battleBrain.prepare(theirs[0], 'master'));
    expect(puts).toHaveLength(1);

    for (const knowledge of theirs) battleBrain.chooseMove(knowledge, 'master', new Random(seedFromText('own')));
    // The coach has a thread of its own, which shares only the cache.
    forgetSolutions();
    for (const knowledge of mine) battleBrain.advise({ ...knowledge, theirLevel: 'master' });
    expect(puts).toHaveLength(1);
  });
});

describe('master as the coach sees it', () => {
  const placeOf = (cards) => cards.map((id) => DECKS[THEM].findIndex((card) => card.id === id));

  it('places and opens just as master does in the other seat', () => {
    const rival = masterAsRival(DECKS, EFFORT);
    const [{ knowledge }] = battles('them');
    const placed = {};
    for (const left of knowledge.deck) {
      for (const { cards, chance } of mixOf({ ...knowledge, hand: knowledge.deck.filter((card) => card !== left) })) {
        placed[placeOf(cards)] = (placed[placeOf(cards)] ?? 0) + chance / knowledge.deck.length;
      }
    }
    const { placements, chances } = rival.beliefAt([]);
    expect(rival.isExact([])).toBe(true);
    expect(placed).toEqual(Object.fromEntries(placements.map((cards, at) => [cards, expect.closeTo(chances[at], 9)])));
    const opening = { decks: decksOf(knowledge), steps: [], stage: OPENING_STAGES[ME] };
    expect(rival.attackChances([], OPENING_STAGES[THEM], placements)).toEqual(
      placements.flatMap((lineup) => master.attackChances({ ...opening, lineup }, EFFORT)),
    );
  });

  it.each([6, 30])('is believed to hold real cards that fit any history, with %i of them', async (size) => {
    const setup = setupOf(7, size);
    await fc.assert(
      fc.property(fc.string(), (name) => {
        for (const { knowledge } of turnsOf(setup, name).slice(1)) {
          const { decks, steps } = positionOf(knowledge);
          const { placements, chances } = masterAsRival(decks, EFFORT).beliefAt(steps);
          const fits = (cards) =>
            new Set(cards).size === 3 && seenIn(steps, THEM).every((card, lane) => card < 0 || card === cards[lane]);
          expect(placements.every(fits)).toBe(true);
          expect(chances.reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(1, 9);
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe('master', () => {
  it('makes the best reply to its own strategy from a lineup that it would never place', () => {
    const own = masterAsRival([DECKS[THEM], DECKS[ME]], EFFORT).beliefAt([]).placements.map(String);
    const strays = Array.from({ length: 30 }, (_, name) => turnsOf(SETUP, `stray ${name}`).slice(1))
      .flat()
      .map(({ knowledge }) => positionOf(knowledge))
      .filter(({ lineup }) => !own.includes(String(lineup)));
    expect(strays.length).toBeGreaterThan(10);
    for (const position of strays) {
      const shares = attackSharesAgainst(masterAsRival(position.decks, EFFORT), position);
      const share = master.attackChances(position, EFFORT).reduce((sum, chance, at) => sum + chance * shares[at], 0);
      expect(share).toBeCloseTo(Math.max(...shares), 6);
    }
  });

  it('sees the real cards at the end of a battle, though a large deck has merged them', () => {
    const setup = setupOf(9, 40);
    const endings = Array.from({ length: 400 }, (_, name) => turnsOf(setup, `end ${name}`).slice(1))
      .flat()
      .map(({ knowledge }) => positionOf(knowledge))
      .filter(({ stage }) => stage.plain && stage.moves.length > 1);
    expect(endings.length).toBeGreaterThan(10);
    for (const position of endings) {
      const shares = hard.attackScorers(position.decks, 1)(seenIn(position.steps, THEM))(
        position.stage,
        position.lineup,
      );
      const share = master.attackChances(position, EFFORT).reduce((sum, chance, at) => sum + chance * shares[at], 0);
      expect(share).toBeCloseTo(Math.max(...shares), 6);
    }
  });
});
