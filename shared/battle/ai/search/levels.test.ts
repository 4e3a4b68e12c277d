import { describe, expect, test } from 'vitest';
import { battleBrain, lineupMix, moveMix } from '..';
import { sumOf } from '../../../core/numbers';
import { Random, seedFromText } from '../../../core/random';
import { LEVELS } from '../../../core/terms';
import { cardIn, clashChance, fieldAfterCall, legalAttacks, legalMoves } from '../../rules/field';
import { prospectsOf } from '../../rules/prospects';
import { battleRules } from '../../rules/rules';
import { fieldOf, underRules } from '../../rules/table';
import { decision } from '../../testing/staged';
import { EVERY_TABLE, setupOf, turnsOf, withOtherHiddenCards } from '../testing/turns';
import { guessesAt } from './guesses';
import { matchUpIn } from './levels';

/** Less work changes how well a level plays, and nothing that is tested here. */
const EFFORT = 0.02;

function mixOf(knowledge, level) {
  if (knowledge.task !== 'place') return moveMix(knowledge, level, EFFORT);
  return lineupMix(knowledge, level, EFFORT).map(({ cards, chance }) => ({
    move: { type: 'place', lineup: cards },
    chance,
  }));
}

describe.each(LEVELS)('%s, under all 64 combinations of table rules and with charms', (level) => {
  test('mixes legal moves only, from either seat', () => {
    const kinds = new Set();
    for (const [at, setup] of EVERY_TABLE.entries()) {
      for (const { table, side, knowledge } of turnsOf(setup, `legal ${level}`, at % 3 ? 'them' : 'me')) {
        const mix = mixOf(knowledge, level);
        expect(sumOf(mix.map(({ chance }) => chance))).toBeCloseTo(1, 9);
        expect(mix.filter(({ move }) => !decision(table, side, move).ok)).toEqual([]);
        kinds.add(mix[0].move.type);
      }
    }
    expect(kinds).toEqual(new Set(['place', 'attack', 'call']));
  });

  test('moves alike whatever the hidden cards and reserves are', () => {
    let changed = 0;
    for (const [at, setup] of EVERY_TABLE.entries()) {
      const from = at % 7 === 0 ? 0 : 1 + (at % 3);
      for (const turn of turnsOf(setup, `hidden ${level}`).slice(from, from + 1)) {
        const other = withOtherHiddenCards(turn, 'other');
        changed += Number(JSON.stringify(other.reserves) !== JSON.stringify(turn.table.reserves));
        expect(mixOf(battleRules.knowledge(other, 'me'), level)).toEqual(mixOf(turn.knowledge, level));
      }
    }
    expect(changed).toBeGreaterThan(5);
  });
});

test('the real cards are among the guesses whenever all are listed', () => {
  let listed = 0;
  for (const setup of EVERY_TABLE) {
    for (const { table, knowledge } of turnsOf(setup, 'guesses').slice(1)) {
      const guesses = guessesAt(knowledge, matchUpIn(knowledge), 400, true);
      expect(sumOf(guesses.map(({ chance }) => chance))).toBeCloseTo(1, 9);
      if (guesses.length > 100) continue;
      const named = (ids) => String([...ids.slice(0, 3), ...ids.slice(3).sort()]);
      const real = [...table.rows.them, ...(table.reserves?.them ?? [])].map(({ card }) => card.id);
      expect(guesses.map(({ cards }) => named(cards.map((card) => knowledge.theirDeck[card].id)))).toContain(
        named(real),
      );
      listed++;
    }
  }
  expect(listed).toBeGreaterThan(100);
});

test('a move does not depend on what was asked before', () => {
  const [first, ...others] = EVERY_TABLE.filter(({ tableRules, charms }) => charms && tableRules.includes('reserves'));
  const ask = (setup) =>
    turnsOf(setup, 'again').map(({ knowledge }) =>
      battleBrain.chooseMove(knowledge, 'hard', new Random(seedFromText('a'))),
    );
  const before = ask(first);
  others.slice(0, 5).forEach(ask);
  expect(ask(first)).toEqual(before);
});

test.each(LEVELS)('under Reverse, %s places its small cards', (level) => {
  const setup = setupOf(5, 5);
  const flat = (card, value) => ({ ...card, attack: [value, value, value], defend: [value, value, value] });
  const cards = {
    me: setup.cards.me.map((card, at) => flat(card, at < 3 ? 2 : 8)),
    them: setup.cards.them.map((card) => flat(card, 5)),
  };
  const [{ knowledge }] = turnsOf(underRules({ ...setup, cards }, ['reverse']), 'reverse');
  expect(lineupMix(knowledge, level)[0].cards.toSorted()).toEqual(setup.deck.slice(0, 3).toSorted());
});

test.each(['easy', 'normal'] as const)('%s feeds no card to a face-up killer while an attack may win', (level) => {
  let spared = 0;
  for (let seed = 0; seed < 40; seed++) {
    for (const { table, knowledge } of turnsOf(underRules(setupOf(8, 8), ['reserves', 'herald']), `feed ${seed}`).slice(
      1,
    )) {
      const field = fieldOf(table);
      const isFed = (move) => {
        if (move.type !== 'call') return false;
        const called = fieldAfterCall(field, 'me', move);
        const replies = legalAttacks(called, 'them').filter(
          ({ from, to }) => to === move.lane && cardIn(called.them, from).faceUp,
        );
        return replies.some((reply) => clashChance(called, 'them', reply) === 1);
      };
      if (prospectsOf(battleRules.view(table, 'me', false)).every(({ fate }) => fate === 'loss')) continue;
      spared += legalMoves(field, 'me').filter(isFed).length;
      expect(moveMix(knowledge, level).filter(({ move }) => isFed(move))).toEqual([]);
    }
  }
  expect(spared).toBeGreaterThan(20);
});
