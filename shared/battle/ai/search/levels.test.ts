import { describe, expect, test } from 'vitest';
import { battleBrain, lineupMix, moveMix } from '..';
import { sumOf } from '../../../core/numbers';
import { Random, seedFromText } from '../../../core/random';
import { LEVELS, SHARE } from '../../../core/terms';
import { afterEvent, branchesOf, cardIn, cardsLeft, clashChance, legalAttacks, legalMoves } from '../../rules/field';
import { Fight } from '../../rules/fight';
import { prospectsOf } from '../../rules/prospects';
import { battleRules } from '../../rules/rules';
import { fieldOf, underRules } from '../../rules/table';
import { decision } from '../../testing/staged';
import { EVERY_TABLE, setupOf, turnsOf, withOtherHiddenCards } from '../testing/turns';
import { HABITS, matchUpIn } from './glance';
import { guessesAt } from './guesses';
import { Search } from './search';

/** Less work changes how well a level plays, and nothing that is tested here. */
const EFFORT = 0.02;

function mixOf(knowledge, level) {
  if (knowledge.task !== 'place') return moveMix(knowledge, level, EFFORT);
  return lineupMix(knowledge, level, EFFORT).map(({ cards, chance }) => ({
    move: { type: 'place', lineup: cards },
    chance,
  }));
}

describe.each(LEVELS)('%s, under any table rules, talents and charms', (level) => {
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

test('every guess could be the truth, and the truth is among them where few are possible', () => {
  let listed = 0;
  for (const setup of EVERY_TABLE) {
    for (const { table, knowledge } of turnsOf(setup, 'guesses').slice(1)) {
      const named = (ids) => String([...ids.slice(0, 3), ...ids.slice(3).sort()]);
      const guesses = guessesAt(knowledge, matchUpIn(knowledge), 100).map((guess) =>
        guess.map((card) => knowledge.theirDeck[card]),
      );
      const slots = [...table.rows.them, ...(table.reserves?.them ?? [])];
      const isPossible = (guess) =>
        new Set(guess.filter(Boolean)).size === guess.filter(Boolean).length &&
        slots.every(({ card, faceUp, vacated }, spot) => {
          if (faceUp || vacated) return guess[spot]?.id === (vacated ? undefined : card.id);
          return spot > 2 || !guess[spot].talents?.some((talent) => ['taunt', 'scout', 'shelter'].includes(talent));
        });
      expect(guesses.filter((guess) => !isPossible(guess))).toEqual([]);
      const all = new Set(guesses.map((guess) => named(guess.map((card) => card?.id ?? ''))));
      if (slots.filter(({ faceUp, vacated }) => !faceUp && !vacated).length > 1) continue;
      listed += Number(all.has(named(slots.map(({ card }) => card.id)))) - 0.9;
    }
  }
  // A card that they would hardly have placed can be missed, but nine times in ten it is there.
  expect(listed).toBeGreaterThan(5);
});

/** By whole turns of the rules, with no memory and no cuts. */
function plainShare(field, by, move, theirChances) {
  const parts = branchesOf(field, by, move).map(({ chance, field: after, next, outcome }) => {
    if (!next) return chance * SHARE[outcome];
    const shares = legalMoves(after, next).map((reply) => plainShare(after, next, reply, theirChances));
    if (next === 'me' || !theirChances) return chance * Math[next === 'me' ? 'max' : 'min'](...shares);
    return chance * sumOf(theirChances(after).map((likely, at) => likely * shares[at]));
  });
  return sumOf(parts);
}

test.each([undefined, 'easy'])(
  'with nothing hidden, each move gets the share that plain search gives against %s',
  (level) => {
    const shares = new Set();
    for (const setup of EVERY_TABLE.filter(({ tableRules }) => tableRules.includes('open'))) {
      const late = turnsOf(setup, 'search').find(
        ({ knowledge: { field } }) => field && cardsLeft(field, 'me') + cardsLeft(field, 'them') <= 5,
      );
      if (!late) continue;
      const [field, matchUp] = [fieldOf(late.table), matchUpIn(late.knowledge)];
      const search = new Search(matchUp, HABITS[level], false);
      const theirChances = (after) => {
        const fight = matchUp.number(Fight.on(after, 'them'));
        return HABITS[level].playChances(
          fight,
          fight.plays.map((play) => matchUp.appeal(fight, play)),
        );
      };
      const fight = matchUp.number(Fight.on(field));
      legalMoves(field, 'me').forEach((move, at) => {
        const [[share]] = search.solveEach([fight], [fight.plays[at]], Infinity);
        expect(share).toBeCloseTo(plainShare(field, 'me', move, level && theirChances), 9);
        shares.add(share);
      });
    }
    expect([...shares]).toEqual(expect.arrayContaining([0, 1, expect.closeTo(15 / 36, 9)]));
  },
);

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
        const called = afterEvent(field, { ...move, type: 'called', by: 'me' });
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
