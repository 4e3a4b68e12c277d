import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { otherSide, SHARE, type Side } from '../../core/terms';
import type { Card } from '../card';
import { clashOf, fieldAfter, fieldOutcome, legalAttacks, type Field } from '../field';
import type { Attack, BattleKnowledge } from '../model';
import { battleRules } from '../rules';
import { fieldOf } from '../table';
import { playAtRandom } from '../testing/random-play';
import { decision } from '../testing/staged';
import { battleBrain } from '.';
import { setupOf, turnsOf, withOtherHiddenCards } from './testing/turns';

const SETUP = setupOf(5, 8);
const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS = FACES.flatMap((one) => FACES.map((other) => [one, other] as const));

function mean(values: readonly number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function clashesOf(field: Field, by: Side, attack: Attack) {
  const clash = clashOf(field, by, attack, () => ROLLS[0]);
  return clash.dice ? ROLLS.map((roll) => clashOf(field, by, attack, () => roll)) : [clash];
}

/** Every attack and every roll, by the real rules. */
function bruteForce(field: Field, by: Side, attack: Attack): number {
  return mean(
    clashesOf(field, by, attack).map((clash) => {
      const next = fieldAfter(field, clash);
      const outcome = fieldOutcome(next);
      if (outcome) return SHARE[outcome];
      const rival = otherSide(by);
      const shares = legalAttacks(next, rival).map((reply) => bruteForce(next, rival, reply));
      return rival === 'me' ? Math.max(...shares) : Math.min(...shares);
    }),
  );
}

function cardsOf(prefix: string, rows: number[][]): Card[] {
  return rows.map(([a, b, c, d, e, f], at) => ({ id: `${prefix}${at + 1}`, attack: [a, b, c], defend: [d, e, f] }));
}

describe('advice', () => {
  it('lists every legal move once, best first, and does not change with the hidden cards', () => {
    fc.assert(
      fc.property(fc.string(), fc.string(), (name, otherName) => {
        for (const turn of turnsOf(SETUP, name)) {
          const advice = battleBrain.advise(turn.knowledge)!;
          const moves = advice.choices.map(({ move }) => move);
          const shares = advice.choices.map(({ share }) => share);
          const legal = turn.knowledge.task === 'place' ? 60 : legalAttacks(fieldOf(turn.table), 'me').length;
          expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(legal);
          expect(moves.filter((move) => decision(turn.table, 'me', move).ok)).toHaveLength(legal);
          expect(shares).toEqual(shares.filter((share) => share >= 0 && share <= 1).sort((a, b) => b - a));
          expect(battleBrain.advise(battleRules.knowledge(withOtherHiddenCards(turn, otherName), 'me'))).toEqual(
            advice,
          );
        }
      }),
      { numRuns: 15 },
    );
  });

  it('agrees with brute force wherever it claims to be exact, and claims it only with their cards face up', () => {
    const lateTurns = Array.from({ length: 500 }, (_, battle) => turnsOf(SETUP, `late ${battle}`))
      .flat()
      .filter(({ knowledge }) => knowledge.clashes.length >= 3);
    let exactChoices = 0;
    for (const { table, knowledge } of lateTurns) {
      const field = fieldOf(table);
      const faceUp = field.them.every((placed) => placed.faceUp);
      if (!faceUp && exactChoices > 5) continue;
      const { exact, choices, insight } = battleBrain.advise(knowledge)!;
      expect(exact).toBe(faceUp);
      if (!exact) continue;
      if (choices.length > 1) exactChoices++;
      const attacks = choices.map(({ move }) => move as Attack);
      const clashChance = (attack: Attack) =>
        mean(clashesOf(field, 'me', attack).map(({ winner }) => Number(winner === 'attacker')));
      expect(choices.map(({ share }) => share)).toEqual(
        attacks.map((attack) => expect.closeTo(bruteForce(field, 'me', attack), 9)),
      );
      expect(insight).toEqual({
        task: 'attack',
        clashChances: attacks.map((attack) => expect.closeTo(clashChance(attack), 9)),
      });
    }
    expect(exactChoices).toBeGreaterThan(10);
  });

  it('agrees with a separate solver on a five-card match-up', () => {
    // prettier-ignore
    const deck = cardsOf('a', [[4, 3, 4, 8, 2, 9], [8, 6, 3, 3, 4, 6], [2, 6, 7, 3, 4, 8], [5, 2, 1, 9, 4, 9], [5, 6, 8, 1, 2, 8]]);
    // prettier-ignore
    const theirDeck = cardsOf('b', [[6, 1, 6, 4, 7, 6], [8, 3, 8, 2, 2, 7], [7, 4, 6, 3, 3, 7], [3, 3, 9, 3, 4, 8], [8, 5, 4, 3, 6, 4]]);
    const known: BattleKnowledge = { task: 'place', deck, theirDeck, hand: deck, lineup: null, clashes: [] };
    const lineups = battleBrain.advise(known)!;
    expect(lineups.exact).toBe(false);
    expect(lineups.choices[0].share).toBeCloseTo(0.5604, 2);

    const [best] = battleBrain.advise({ ...known, task: 'attack', lineup: ['a3', 'a1', 'a2'] })!.choices;
    expect(best.move).toEqual({ type: 'attack', from: 'left', to: 'center' });
    expect(Math.abs(best.share - 0.8445)).toBeLessThan(0.02);
  });

  it('is null when there is nothing to do', () => {
    expect(battleBrain.advise(battleRules.knowledge(playAtRandom(SETUP, 'over').end, 'me'))).toBeNull();
  });
});
