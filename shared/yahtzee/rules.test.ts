import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playMove, restoreGame, startGame } from '../core/game';
import { seedFromText } from '../core/random';
import { refuse, unwrap } from '../core/result';
import type { YahtzeeMove } from './model';
import { sideToMove, yahtzeeRules as rules } from './rules';
import { yahtzeeSchemas } from './schemas';
import { usedIn } from './scoring';
import { afterTurns, anyDice, anyPlaces, attempt, newTable, playOut, reroll, roll } from './testing/games';

const repeat = (count: number, ...turns: string[]) => Array.from({ length: count }, () => turns).flat();

describe('a turn', () => {
  test('(R) a turn rolls five six-sided dice', () => {
    const seen = new Set<number>();
    for (let game = 0; game < 20; game++) {
      const { state } = startGame(rules, { level: 'easy' }, seedFromText(`game ${game}`));
      const { dice } = unwrap(playMove(rules, state, 'me', { type: 'roll' })).state.table;
      expect(dice).toHaveLength(5);
      dice?.forEach((face) => seen.add(face));
    }
    expect([...seen].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('(R) any 0 to 5 dice may be rolled again, and the others keep their faces', async () => {
    await fc.assert(
      fc.property(anyDice, anyPlaces, anyDice, (first, places, next) => {
        const table = reroll(roll(newTable(), first), places, next);
        const expected = [...first];
        places.forEach((place, index) => (expected[place] = next[index]));
        expect(table.dice ?? table.turns.me[0].dice).toEqual(expected);
      }),
    );
  });

  test('(R) dice are rolled again at most twice', () => {
    const once = reroll(roll(newTable(), [1, 2, 3, 4, 6]), [0], [6]);
    expect(sideToMove(once)).toBe('me');
    const twice = reroll(once, [1], [6]);
    expect(twice.turns.me).toMatchObject([{ category: 'three', points: 18 }]);
    expect(attempt(twice, 'me', { type: 'reroll', places: [2] })).toEqual(refuse('not-your-turn'));
  });

  test('a die kept once may be rolled the next time', () => {
    const table = reroll(reroll(roll(newTable(), [1, 2, 3, 4, 6]), [4], [5]), [0], [5]);
    expect(table.turns.me[0].dice).toEqual([5, 2, 3, 4, 5]);
  });

  test('rolling none ends the turn', () => {
    expect(rules.toMove(afterTurns('66123'))).toBe('them');
  });

  test('the view says what the dice would score and why', () => {
    const view = rules.view(roll(afterTurns('66123', '12346'), [4, 4, 1, 2, 3]), 'me', false);
    expect(view.prospect).toEqual({ category: 'mess', points: 14, match: 'pair', counted: [0, 1, 2, 3, 4] });
    expect(view).toMatchObject({ round: 2, rerolls: 2, legal: ['reroll', 'abandon'] });
  });
});

describe('a game', () => {
  test('(R) the user and the computer take five turns each', () => {
    const { events, table } = playOut('five turns', { me: 'normal', them: 'easy' });
    expect(events.flatMap((event) => (event.type === 'scored' ? event.side : []))).toEqual(repeat(5, 'me', 'them'));
    expect(attempt(table, 'me', { type: 'roll' })).toEqual(refuse('game-over'));
  });

  test('(R) each side can use each of five categories once a game', () => {
    const { turns } = afterTurns(...repeat(3, '66123', '55123'));
    expect(turns.me.map(({ category }) => category)).toEqual(['pair', 'mess', null]);
    expect(turns.them.map(({ category }) => category)).toEqual(['pair', 'mess', null]);
  });

  test('(R) the higher total wins', () => {
    expect(rules.outcome(afterTurns(...repeat(5, '66123', '55123')), 'me')).toBe('win');
    expect(rules.outcome(afterTurns(...repeat(5, '55123', '66123')), 'me')).toBe('loss');
  });

  test('equal totals tie', () => {
    expect(rules.outcome(afterTurns(...repeat(10, '66123')), 'me')).toBe('tie');
  });

  test("abandoning is a loss, even when ahead and on the computer's turn", () => {
    const table = afterTurns('66666');
    const events = unwrap(attempt(table, 'me', { type: 'abandon' }));
    const ended = events.reduce(rules.evolve, table);
    expect([rules.outcome(ended, 'me'), rules.toMove(ended)]).toEqual(['loss', null]);
    expect(rules.summarize(ended, events).tallies).toEqual({ 'category.yahtzee': 1 });
    expect(attempt(table, 'them', { type: 'abandon' })).toEqual(refuse('illegal-move'));
  });

  test('a second Roll, as from a double click, is refused, and so is a reroll before the roll', () => {
    expect(attempt(roll(newTable(), [1, 2, 3, 4, 5]), 'me', { type: 'roll' })).toEqual(refuse('illegal-move'));
    expect(attempt(newTable(), 'me', { type: 'reroll', places: [] })).toEqual(refuse('illegal-move'));
  });

  test.each([[[1, 0]], [[2, 2]], [[5]], [[-1]], [[0.5]]])('the places %j are refused', (places) => {
    const move: YahtzeeMove = { type: 'reroll', places };
    expect(attempt(roll(newTable(), [1, 2, 3, 4, 5]), 'me', move)).toEqual(refuse('illegal-move'));
    expect(yahtzeeSchemas.move.safeParse(move).success).toBe(false);
  });

  test('any play finishes, and goes on unchanged from its stored events at every step', async () => {
    await fc.assert(
      fc.property(fc.string(), fc.array(anyPlaces, { minLength: 20, maxLength: 20 }), (text, choices) => {
        const setup = { level: 'easy' } as const;
        const opening = startGame(rules, setup, seedFromText(text));
        let { state } = opening;
        const log = [opening.entry];
        const left = [...choices];
        for (let side = sideToMove(state.table); side; side = sideToMove(state.table)) {
          const move: YahtzeeMove = state.table.dice ? { type: 'reroll', places: left.pop()! } : { type: 'roll' };
          const played = unwrap(playMove(rules, state, side, move));
          const resumed = restoreGame(rules, setup, state.seed, log);
          expect(unwrap(playMove(rules, resumed, side, move))).toEqual(played);
          log.push({ ...played.entry, events: played.entry.events.map((event) => yahtzeeSchemas.event.parse(event)) });
          state = played.state;
        }
        expect(state.table.outcome).not.toBeNull();
        const used = usedIn(state.table.turns.me);
        expect(new Set(used).size).toBe(used.length);
      }),
      { numRuns: 20 },
    );
  });

  test("master alone thinks ahead, during the player's first turn", () => {
    const tables = [
      newTable(),
      { ...newTable(), level: 'master' },
      { ...afterTurns('66123'), level: 'master' },
    ] as const;
    expect(tables.map((table) => rules.opponentThinksAhead?.(table))).toEqual([false, true, false]);
  });

  test('a known seed gives a known game', () => {
    const { turns } = playOut('trilane', { me: 'normal', them: 'hard' }).table;
    expect([...turns.me, ...turns.them].map(({ dice }) => dice.join('')).join(' ')).toMatchInlineSnapshot(
      `"36662 66564 45651 65525 45555 65653 56464 65656 51644 26662"`,
    );
  });
});

describe('the summary', () => {
  test('counts only dice that were really rolled', () => {
    const events = [
      { type: 'rolled', side: 'me', faces: [6, 6, 1, 2, 2] },
      { type: 'kept', side: 'me', places: [0, 1, 2, 3] },
      { type: 'rolled', side: 'me', faces: [6] },
      { type: 'ended', outcome: 'loss', abandoned: true },
    ] as const;
    const { tallies } = rules.summarize(events.reduce(rules.evolve, newTable()), events);
    expect(tallies).toEqual({ 'die.me.1': 1, 'die.me.2': 2, 'die.me.6': 3 });
  });

  test("counts the player's categories, lost turns and total", () => {
    expect(rules.summarize(afterTurns(...repeat(5, '66123', '55123')), [])).toEqual({
      opponent: 'normal',
      score: { me: 30, them: 26 },
      tallies: { 'category.pair': 1, 'category.mess': 1, lostTurns: 3, 'score.30': 1 },
    });
  });

  test('marks a full card', () => {
    const turns = ['11234', '11123', '11112', '11111', '12345'].flatMap((faces) => [faces, '12345']);
    expect(rules.summarize(afterTurns(...turns), []).tallies.fullCard).toBe(1);
  });
});
