import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BRAINS } from './brains';
import { latestRules } from './core/definition';
import { framesOf, playMove, startGame } from './core/game';
import { Random, seedFromText } from './core/random';
import { unwrap } from './core/result';
import { otherSide, outcomeFor } from './core/terms';
import { ALL_DEFINITIONS, GAMES } from './games';
import { PROGRESS } from './progress/parts';
import { ACHIEVEMENT_LIST } from './progress/totals';

test('no two games share the name of an achievement', () => {
  const names = ACHIEVEMENT_LIST.map(({ id }) => id);
  expect(names).toEqual([...new Set(names)]);
});

test('a game names only a part of progress that is listed', () => {
  expect(ALL_DEFINITIONS.filter(({ progress }) => progress && !(progress in PROGRESS))).toEqual([]);
});

const isSide = (value) => value === 'me' || value === 'them';
const swapped = (value) => (isSide(value) ? otherSide(value) : value);

/** The same data, had the two players sat the other way round. */
function mirrored(data) {
  if (Array.isArray(data)) return data.map(mirrored);
  if (!data || typeof data !== 'object') return swapped(data);
  const key = (name) => ({ deck: 'theirDeck', theirDeck: 'deck' })[name] ?? swapped(name);
  const value = (name) => (name === 'outcome' ? data[name] && outcomeFor('them', data[name]) : mirrored(data[name]));
  return Object.fromEntries(Object.keys(data).map((name) => [key(name), value(name)]));
}

function framesFrom(kind, seedText) {
  const { rules } = latestRules(GAMES[kind]);
  const request = { kind, mode: 'practice', level: 'easy', rivalId: 'pip' };
  const setup = unwrap(GAMES[kind].setUp(request, PROGRESS.battle.fresh(0)));
  const random = new Random(seedFromText(seedText));
  let { state, entry } = startGame(rules, setup, seedFromText(seedText));
  const events = [...entry.events];
  for (let seat; (seat = rules.toMove(state.table)); events.push(...entry.events)) {
    const move = BRAINS[kind].chooseMove(rules.knowledge(state.table, seat), 'easy', random);
    ({ state, entry } = unwrap(playMove(rules, state, seat, move)));
  }
  return { rules, setup, events, end: state.table };
}

test('a battle looks from the far seat just as it would from the near one', async () => {
  await fc.assert(
    fc.property(fc.string(), (seedText) => {
      const { rules, setup, events, end } = framesFrom('battle', seedText);
      const far = framesOf(rules, rules.lay(setup), events, 'them', false);
      expect(far).toEqual(framesOf(rules, rules.lay(mirrored(setup)), mirrored(events), 'me', false));
      expect(rules.outcome(end, 'them')).toBe(far.at(-1).view.outcome);
    }),
    { numRuns: 25 },
  );
});

test('the two seats of Yahtzee Lite see one table, each as `me`, and have their own moves', async () => {
  await fc.assert(
    fc.property(fc.string(), (seedText) => {
      const { rules, setup, events } = framesFrom('yahtzee', seedText);
      const [near, far] = ['me', 'them'].map((seat) => framesOf(rules, rules.lay(setup), events, seat, false));
      for (const [at, { event, view }] of far.entries()) {
        expect({ event, view }).toEqual(
          mirrored({ event: near[at].event, view: { ...near[at].view, legal: view.legal } }),
        );
        expect(view.legal.length > 0).toBe(view.toMove === 'me');
      }
    }),
    { numRuns: 10 },
  );
});

test('a frame starts from the view in which the one before it ended', () => {
  const { rules, setup, events } = framesFrom('battle', 'frames');
  const frames = framesOf(rules, rules.lay(setup), events, 'me', false);
  const views = [rules.view(rules.lay(setup), 'me', false), ...frames.map(({ view }) => view)];
  expect(frames.map(({ before }) => before)).toEqual(views.slice(0, -1));
});
