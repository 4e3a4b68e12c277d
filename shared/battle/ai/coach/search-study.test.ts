import { describe, expect, test } from 'vitest';
import { battleBrain } from '..';
import { SHARE } from '../../../core/terms';
import { cardsLeft, fieldOutcome, legalMoves } from '../../rules/field';
import { scriptFrames } from '../../rules/line';
import { fieldInView, prospectsOf } from '../../rules/prospects';
import { battleRules } from '../../rules/rules';
import { fieldOf, underRules } from '../../rules/table';
import { after } from '../../testing/staged';
import { EVERY_TABLE, setupOf, turnsOf, withOtherHiddenCards } from '../testing/turns';

const cardsIn = ({ knowledge: { field } }) => (field ? cardsLeft(field, 'me') + cardsLeft(field, 'them') : Infinity);

/** Late turns with a call and no attack that can win, which are rare. */
function cornered() {
  const setup = underRules(setupOf(8, 8), ['reserves', 'herald']);
  const turns = Array.from({ length: 80 }, (_, seed) => turnsOf(setup, `last ${seed}`)).flat();
  return turns.filter((turn) => {
    const view = battleRules.view(turn.table, 'me', false);
    return cardsIn(turn) <= 7 && view.calls.length > 0 && prospectsOf(view).every(({ fate }) => fate === 'loss');
  });
}

/** The early turns are the dear ones, so only one table, with Reserves and Herald, has those advised on. */
const TURNS = [
  ...turnsOf(underRules(setupOf(6, 5), ['reserves', 'herald']), 'advice'),
  ...EVERY_TABLE.flatMap((setup) => turnsOf(setup, 'advice').filter((turn) => cardsIn(turn) <= 5)),
  ...EVERY_TABLE.flatMap((setup) =>
    turnsOf(setup, 'calls').filter((turn) => turn.table.reserves && cardsIn(turn) <= 6),
  ),
  ...cornered(),
];
const ADVISED = TURNS.map((turn) => {
  const played = turn.knowledge.field && legalMoves(fieldOf(turn.table), 'me').at(-1);
  return {
    ...turn,
    played,
    view: battleRules.view(turn.table, 'me', false),
    advice: battleBrain.advise(turn.knowledge, played)!,
  };
});

test('every legal move has a share, the best first', () => {
  for (const { table, knowledge, advice } of ADVISED) {
    const shares = advice.choices.map(({ share }) => share);
    expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    expect(shares.every((share) => share >= 0 && share <= 1)).toBe(true);
    if (knowledge.task === 'place') expect(shares).toHaveLength(60);
    else expect(new Set(advice.choices.map(({ move }) => move))).toEqual(new Set(legalMoves(fieldOf(table), 'me')));
  }
});

test('advice is exact just when no card is face down', () => {
  for (const { table, advice } of ADVISED) {
    const cards = [table.rows.me ?? [{}], table.rows.them ?? [], table.reserves?.me ?? [], table.reserves?.them ?? []];
    expect(advice.exact).toBe(cards.flat().every(({ faceUp, vacated }) => faceUp || vacated));
  }
  expect(new Set(ADVISED.map(({ advice }) => advice.exact)).size).toBe(2);
});

test('a review weighs as a hint does, whatever the hidden cards are', () => {
  for (const turn of ADVISED.filter((_, at) => at % 9 === 1)) {
    const { exact, choices } = turn.advice;
    expect(battleBrain.weigh!(battleRules.knowledge(withOtherHiddenCards(turn, 'other'), 'me'))).toMatchObject({
      exact,
      choices,
    });
  }
});

describe('a line', () => {
  const LINES = ADVISED.flatMap(({ advice, view }) =>
    advice.insight.lines.map((line) => ({ line, view, frames: scriptFrames(view, line.move, line.script) })),
  );

  test('starts from the board as the player saw it, and plays to its outcome', () => {
    for (const { line, view, frames } of LINES) {
      if (view.rows.them) expect(frames[0].before).toEqual(view);
      else expect(frames[0].event.type).toBe('coin');
      const end = frames.at(-1).view;
      expect(end.clashes).toHaveLength(view.clashes.length + line.clashes.length);
      const shown = (slots) => slots.map((slot) => ({ ...slot, card: slot.card ?? view.hand[0] }));
      const { reserves, ...rest } = fieldInView(end);
      expect(fieldOutcome({ ...rest, reserves: reserves && { ...reserves, them: shown(reserves.them) } })).toBe(
        line.outcome,
      );
    }
    const kinds = new Set(LINES.flatMap(({ frames }) => frames.map(({ event }) => event.type)));
    expect(kinds).toEqual(new Set(['coin', 'revealed', 'clash', 'called', 'fired', 'passed']));
  });

  test('answers the move that was played, if that is worse', () => {
    for (const { advice, played } of ADVISED.filter(({ played }) => played)) {
      const { share } = advice.choices.find(({ move }) => JSON.stringify(move) === JSON.stringify(played));
      const moves = [advice.choices[0].move, ...(share < advice.choices[0].share ? [played] : [])];
      expect(advice.insight.lines.map(({ move }) => move)).toEqual(moves);
    }
  });

  test('of an exact and certain move ends as its share says', () => {
    const certain = ADVISED.filter(({ advice }) => advice.exact && [0, 1].includes(advice.choices[0].share));
    expect(certain.length).toBeGreaterThan(20);
    for (const { advice } of certain) expect(SHARE[advice.insight.lines[0].outcome]).toBe(advice.choices[0].share);
  });
});

test("the rival's turn is worth what the call that led to it was", () => {
  const calls = ADVISED.filter(({ advice }) => advice.exact && advice.choices[0].move.type === 'call');
  const waits = calls.map(({ table, advice: { choices } }) => ({
    ...choices[0],
    next: after(table, 'me', choices[0].move),
  }));
  const theirTurns = waits.filter(({ next }) => next.turn === 'them');
  expect(theirTurns.length).toBeGreaterThan(3);
  for (const { next, share } of theirTurns)
    expect(battleBrain.worth!(battleRules.knowledge(next, 'me'))).toBeCloseTo(share, 9);
  expect(battleBrain.worth!(turnsOf(underRules(setupOf(7, 7), ['reserves']), 'worth')[0].knowledge)).toBeNull();
});
