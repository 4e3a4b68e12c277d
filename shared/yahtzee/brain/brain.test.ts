import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random, seedFromText } from '../../core/random';
import { LEVELS, type Level } from '../../core/terms';
import { BEST_AVERAGE_TOTAL, CATEGORIES, type Category, type YahtzeeKnowledge, type YahtzeeMove } from '../model';
import { yahtzeeRules as rules } from '../rules';
import { yahtzeeSchemas } from '../schemas';
import { scoreDice } from '../scoring';
import { ALL_PLACES, lastTurnShare, rollsOf } from '../testing/brute-force';
import { afterTurns, anyDice, anyUsed, newTable, playOut, reroll, roll } from '../testing/games';
import { yahtzeeBrain as brain } from '.';
import { expectedPoints } from './goals';
import { endingsOf } from './turn';

// Whichever test comes first solves the whole game.
const SOLVING = { timeout: 60_000 };

function at(faces: string, rest: Partial<YahtzeeKnowledge> = {}): YahtzeeKnowledge {
  return { dice: [...faces].map(Number), rerolls: 2, turnsLeft: 10, used: [], theirUsed: [], lead: 0, ...rest };
}

const choose = (knowledge: YahtzeeKnowledge, level: Level, seed = 'any') =>
  brain.chooseMove(knowledge, level, new Random(seedFromText(seed)));

function keptBy({ dice }: YahtzeeKnowledge, move: YahtzeeMove) {
  if (move.type !== 'reroll') throw new Error('expected a reroll');
  return dice!
    .filter((_, place) => !move.places.includes(place))
    .sort()
    .join('');
}

const kept = (knowledge: YahtzeeKnowledge, level: Level) => keptBy(knowledge, choose(knowledge, level));

const anyKnowledge = fc.record({
  dice: anyDice,
  rerolls: fc.integer({ min: 1, max: 2 }),
  turnsLeft: fc.integer({ min: 1, max: 4 }),
  used: anyUsed,
  theirUsed: anyUsed,
  lead: fc.integer({ min: -70, max: 70 }),
});

describe('reference values', SOLVING, () => {
  test('playing for points makes 63.658795 on average', () => {
    expect(expectedPoints(5, 0)).toBeCloseTo(63.658795, 6);
    expect(expectedPoints(5, 0)).toBeCloseTo(BEST_AVERAGE_TOTAL, 6);
  });

  test("with best play the first player's share is 0.490968", () => {
    const shares = new Map<string, number>();
    const total = rollsOf(5).reduce((sum, dice) => {
      const faces = dice.toSorted().join('');
      if (!shares.has(faces)) shares.set(faces, brain.advise(at(faces))!.choices[0].share);
      return sum + shares.get(faces)!;
    }, 0);
    expect(total / 6 ** 5).toBeCloseTo(0.490968, 6);
  });

  test('129,412 positions can arise at the start of a turn', () => {
    const pack = (used: number, theirUsed: number, lead: number) => ((lead + 128) << 10) | (used << 5) | theirUsed;
    let positions = new Set([pack(0, 0, 0)]);
    let count = 1;
    for (let turn = 1; turn < 10; turn++) {
      const next = new Set<number>();
      for (const position of positions) {
        for (const { points, usedAfter } of endingsOf((position >> 5) & 31).all) {
          next.add(pack(position & 31, usedAfter, 128 - (position >> 10) - points));
        }
      }
      positions = next;
      count += next.size;
    }
    expect(count).toBe(129_412);
  });

  // From a separate implementation: dice, rerolls, turns left, used, their used, lead, best keeps, share.
  test.each<[string, number, number, Category[], Category[], number, string[], number]>([
    ['11363', 2, 7, ['pair'], ['pair', 'four'], -22, ['6'], 0.258297329],
    ['43113', 2, 8, ['three'], ['four'], -3, [''], 0.280037494],
    ['14262', 2, 9, [], ['pair'], -8, ['6'], 0.617010555],
    ['46215', 2, 10, [], [], 0, ['6'], 0.474740564],
    [
      '24665',
      2,
      1,
      ['pair', 'three', 'four', 'mess'],
      ['pair', 'three', 'four', 'mess'],
      23,
      [
        '',
        '2',
        '4',
        '24',
        '6',
        '26',
        '46',
        '246',
        '66',
        '266',
        '466',
        '2466',
        '5',
        '25',
        '45',
        '245',
        '56',
        '256',
        '456',
        '2456',
        '566',
        '2566',
        '4566',
        '24566',
      ],
      1,
    ],
    ['33626', 2, 2, ['pair', 'three', 'four', 'mess'], ['pair', 'three', 'four', 'yahtzee'], 9, ['66'], 0.028786908],
    ['15245', 1, 3, ['three', 'mess'], ['pair', 'three', 'mess'], 5, ['55'], 0.862320284],
    ['53466', 2, 4, ['pair', 'three', 'mess'], ['pair', 'four', 'mess'], 10, ['66'], 0.533193862],
    ['55243', 1, 5, ['four', 'mess'], ['three', 'mess'], 11, ['55'], 0.924368827],
    ['34123', 2, 6, ['pair', 'three'], ['pair', 'three'], -2, [''], 0.354070556],
    ['66355', 1, 7, ['three'], ['pair', 'mess'], -20, ['5566'], 0.557594587],
    ['25416', 2, 8, ['pair'], ['pair'], 4, ['56'], 0.56442167],
    ['32543', 1, 9, [], ['three'], -3, ['5'], 0.689357507],
    ['41621', 2, 10, [], [], 0, ['6'], 0.474740564],
  ])(
    'master with %s, %i rerolls and %i turns left',
    (faces, rerolls, turnsLeft, used, theirUsed, lead, keeps, share) => {
      const knowledge = at(faces, { rerolls, turnsLeft, used, theirUsed, lead });
      expect(keeps).toContain(kept(knowledge, 'master'));
      expect(brain.advise(knowledge)!.choices[0].share).toBeCloseTo(share, 6);
    },
  );
});

describe('the levels', SOLVING, () => {
  test('easy keeps its largest match, whatever is used', () => {
    expect(kept(at('11166', { used: ['three', 'mess'] }), 'easy')).toBe('111');
    expect(kept(at('22556'), 'easy')).toBe('55');
    expect(kept(at('12346'), 'easy')).toBe('');
  });

  test('normal plays for the most points in this turn', async () => {
    await fc.assert(
      fc.property(anyDice, anyUsed, (dice, used) => {
        const meanPoints = (faces: number[]) =>
          rollsOf(5 - faces.length).reduce((sum, rest) => sum + scoreDice([...faces, ...rest], used).points, 0) /
          6 ** (5 - faces.length);
        const means = ALL_PLACES.map((places) => meanPoints(places.map((place) => dice[place])));
        const chosen = kept(at(dice.join(''), { rerolls: 1, used }), 'normal');
        expect(meanPoints([...chosen].map(Number))).toBeCloseTo(Math.max(...means), 9);
      }),
      { numRuns: 6 },
    );
  });

  test('hard saves Mess for later, where normal takes it', () => {
    expect(kept(at('23456', { rerolls: 1 }), 'normal')).toBe('23456');
    expect(kept(at('23456', { rerolls: 1 }), 'hard')).not.toBe('23456');
  });

  test('master gambles when the safe points would lose', () => {
    const behind = at('66651', { turnsLeft: 1, rerolls: 1, used: ['pair', 'four', 'mess'], lead: -25 });
    expect(kept(behind, 'master')).toBe('666');
    expect(kept(behind, 'hard')).not.toBe('666');
    expect(brain.advise(behind)!.choices[0].share).toBeCloseTo(1 / 36, 12);
    expect(brain.advise(behind)!.insight.forPoints).toEqual({ move: choose(behind, 'hard'), share: 0 });
  });

  test('master plays for points once the game is decided', async () => {
    await fc.assert(
      fc.property(anyKnowledge, fc.constantFrom(-200, 200), (position, lead) => {
        expect(choose({ ...position, lead }, 'master')).toEqual(choose(position, 'hard'));
      }),
    );
  });

  test.each(LEVELS)('%s makes a legal move in every position, all categories used included', async (level) => {
    await fc.assert(
      fc.property(anyKnowledge, (knowledge) => {
        expect(yahtzeeSchemas.move.parse(choose(knowledge, level)).type).toBe('reroll');
      }),
      { examples: [[{ ...at('12346', { used: [...CATEGORIES], theirUsed: [...CATEGORIES] }) } as never]] },
    );
    expect(playOut(level, { me: level, them: level }).table.outcome).not.toBeNull();
  });

  test.each(LEVELS)('%s gives the same move under any seed, so it cannot know the dice to come', async (level) => {
    await fc.assert(
      fc.property(anyKnowledge, fc.string(), (knowledge, seed) => {
        expect(choose(knowledge, level, seed)).toEqual(choose(knowledge, level));
      }),
    );
  });

  test('a side knows the dice and the score cards, and nothing else', () => {
    const table = roll(afterTurns('66123'), [1, 2, 3, 4, 4]);
    expect(rules.knowledge(table, 'them')).toEqual(at('12344', { turnsLeft: 9, theirUsed: ['pair'], lead: -12 }));
  });
});

describe('advice', SOLVING, () => {
  test.each([1, 2])('agrees with brute force over the real rules, with %i rerolls', (rerolls) => {
    const cards = afterTurns('66123', '55123', '44412', '22213', '12346', '11112', '12345', '12356', '12345');
    const rolled = roll(cards, [5, 2, 5, 6, 1]);
    const table = rerolls === 2 ? rolled : reroll(rolled, [4], [6]);
    const { choices } = brain.advise(rules.knowledge(table, 'them'))!;
    const known = new Map<string, number>();
    expect(choices[0].share).toBeGreaterThan(choices[31].share);
    for (const { move, share } of choices) expect(share).toBeCloseTo(lastTurnShare(table, move, known), 10);
  });

  test("lists all 32 choices, best first, led by master's, and the same whatever was asked before", async () => {
    await fc.assert(
      fc.property(anyKnowledge, anyKnowledge, (knowledge, other) => {
        const advice = brain.advise(knowledge)!;
        const shares = advice.choices.map(({ share }) => share);
        expect(new Set(advice.choices.map(({ move }) => JSON.stringify(move))).size).toBe(32);
        expect(shares).toEqual(shares.toSorted((a, b) => b - a));
        expect(shares[0] <= 1 && shares[31] >= 0).toBe(true);
        expect(advice.choices[0].move).toEqual(choose(knowledge, 'master'));
        expect(Object.values(advice.insight.chances).reduce((a, b) => a + b)).toBeCloseTo(1, 10);
        brain.advise(other);
        expect(brain.advise(knowledge)).toEqual(advice);
      }),
    );
  });

  test('forecasts the turn through both rerolls', () => {
    const { insight } = brain.advise(at('66661', { turnsLeft: 1, used: ['four', 'mess'], lead: -25 }))!;
    expect(insight.chances.yahtzee).toBeCloseTo(11 / 36, 12);
  });

  test("is absent before the roll and on the other side's turn", () => {
    expect(brain.advise(rules.knowledge(newTable(), 'me'))).toBeNull();
    expect(brain.advise(rules.knowledge(roll(afterTurns('66123'), [1, 2, 3, 4, 4]), 'me'))).toBeNull();
  });
});
