import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attackMix, battleBrain, lineupMix } from '..';
import { LEVELS, SHARE, type Side } from '../../../core/terms';
import { FIRST_RELEASE } from '../../content/first-release';
import { fieldAfter, fieldOutcome, legalAttacks, mapTriple, type Field } from '../../rules/field';
import { laneOdds } from '../../rules/fit';
import type { Attack, BattleMove, BattleView } from '../../rules/model';
import { battleRules } from '../../rules/rules';
import { fieldOf, setupOf } from '../../rules/table';
import { playAtRandom } from '../../testing/random-play';
import { decision } from '../../testing/staged';
import { handPlacements } from '../classic/model/position';
import { lineupSharesAgainst } from '../classic/reply/best-reply';
import { duel, frozenSetup } from '../testing/duels';
import { plainReply } from '../testing/plain-reply';
import { turnsOf, withOtherHiddenCards } from '../testing/turns';
import { readingOf } from './readings';

const small = (level) => frozenSetup(level, 5, 6);
const advise = (knowledge, played?: BattleMove) => battleBrain.advise(knowledge, played)!;
const attackTurns = (setup, seed: string) => duel(setup, seed).slice(1);

const WINNERS = ['attacker', 'defender'];

/** Every result that the rules allow from here, whatever the cards. */
function resultsFrom(
  field: Field,
  by: Side,
  attacks: Attack[],
  winners: string[],
  known: Map<string, number[]>,
): number[] {
  return attacks.flatMap((attack) =>
    winners.flatMap((winner) => {
      const next = fieldAfter(field, { by, ...attack, winner });
      const [outcome, other] = [fieldOutcome(next), by === 'me' ? 'them' : 'me'];
      if (outcome) return [SHARE[outcome]];
      const key = JSON.stringify([next, other], (name, value) => (name === 'card' ? value.id : value));
      if (!known.has(key))
        known.set(key, [...new Set(resultsFrom(next, other, legalAttacks(next, other), WINNERS, known))]);
      return known.get(key)!;
    }),
  );
}

function expectPossibleFigures({ table, knowledge }) {
  const { choices, insight } = advise(knowledge);
  const known = new Map();
  choices.forEach(({ move, share }, at) => {
    const chance = insight.clashChances[at];
    const [won, lost] = WINNERS.map((winner) => resultsFrom(fieldOf(table), 'me', [move], [winner], known));
    expect(share).toBeLessThanOrEqual(chance * Math.max(...won) + (1 - chance) * Math.max(...lost) + 1e-8);
    expect(share).toBeGreaterThanOrEqual(chance * Math.min(...won) + (1 - chance) * Math.min(...lost) - 1e-8);
  });
}

describe.each(LEVELS)('advice against %s', (level) => {
  it('lists every legal move once, best first, and does not change with the hidden cards', () => {
    for (const turn of ['a', 'b'].flatMap((seed) => duel(small(level), seed))) {
      const advice = advise(turn.knowledge);
      const moves = advice.choices.map(({ move }) => move);
      const shares = advice.choices.map(({ share }) => share);
      const legal = turn.knowledge.task === 'place' ? 60 : turn.view.attacks.length;
      expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(legal);
      expect(moves.filter((move) => decision(turn.table, 'me', move).ok)).toHaveLength(legal);
      expect(shares).toEqual(shares.filter((share) => share >= 0 && share <= 1).sort((a, b) => b - a));
      expect(advise(battleRules.knowledge(withOtherHiddenCards(turn, 'other'), 'me'))).toEqual(advice);
      expect(battleBrain.weigh!(turn.knowledge)).toMatchObject({ exact: advice.exact, choices: advice.choices });
    }
  });

  it('gives no attack a value outside what its own clash allows, even if the rival strays from its ways', async () => {
    await fc.assert(
      fc.property(fc.string(), fc.boolean(), (seed, strays) => {
        (strays ? turnsOf(small(level), seed).slice(1) : attackTurns(small(level), seed)).forEach(
          expectPossibleFigures,
        );
      }),
      { numRuns: 25 },
    );
  });

  it('is exact: it agrees with a best reply by brute force', () => {
    const turns = Array.from({ length: 8 }, (_, seed) => attackTurns(small(level), `exact ${seed}`)).flat();
    const opening = turns.filter(({ knowledge }) => knowledge.clashes.length === 0).slice(0, 1);
    for (const { knowledge } of [...opening, ...turns.filter(({ knowledge }) => knowledge.clashes.length > 0)]) {
      const { exact, choices, insight } = advise(knowledge);
      const plain = plainReply(knowledge, level);
      // Brute force takes a while over the first attacks.
      const checked = choices.slice(0, knowledge.clashes.length < 2 ? 1 : undefined);
      expect(exact).toBe(true);
      expect(checked.map(({ share }) => share)).toEqual(
        checked.map(({ move }) => expect.closeTo(plain.share(move), 7)),
      );
      expect(insight.clashChances).toEqual(choices.map(({ move }) => expect.closeTo(plain.clashChance(move), 7)));
    }
    expect(opening).toHaveLength(1);
  });

  it('shows lines that the rules would play just so, against the same cards', () => {
    for (const { table, knowledge, move: played } of ['a', 'b', 'c'].flatMap((seed) => duel(small(level), seed))) {
      const { choices, insight } = advise(knowledge, played);
      const worse =
        choices.find(({ move }) => JSON.stringify(move) === JSON.stringify(played))!.share < choices[0].share;
      expect(insight.lines.map(({ move }) => move)).toEqual(worse ? [choices[0].move, played] : [choices[0].move]);
      const theirLanes = new Set<string>();
      for (const { move, clashes, outcome } of insight.lines) {
        const ids = move.type === 'place' ? move.lineup : knowledge.lineup!;
        const row = mapTriple(ids, (id) => ({ card: { id }, faceUp: false, destroyed: false }));
        let field = table.rows.them ? fieldOf(table) : { me: row, them: row };
        if (move.type === 'attack') expect(clashes[0]).toMatchObject({ by: 'me', from: move.from, to: move.to });
        clashes.forEach((clash, at) => {
          const { by, from, to, attack, defend, dice, winner } = clash;
          expect(by).not.toBe(clashes[at - 1]?.by);
          expect(legalAttacks(field, by)).toContainEqual({ from, to });
          expect(winner === 'attacker').toBe(dice ? attack === defend && dice[0] > dice[1] : attack > defend);
          field = fieldAfter(field, clash);
        });
        expect(fieldOutcome(field)).toBe(outcome);
        for (const { by, from, to, attacker, defender } of [...knowledge.clashes, ...clashes]) {
          theirLanes.add(by === 'them' ? `${from} ${attacker}` : `${to} ${defender}`);
        }
      }
      for (const part of [0, 1])
        expect(new Set([...theirLanes].map((each) => each.split(' ')[part])).size).toBe(theirLanes.size);
    }
  });
});

describe('advice', () => {
  it.each(['easy', 'normal', 'hard'])('values lineups against %s as the plain walk does', (level) => {
    const [{ knowledge }] = duel(small(level), 'lineups');
    const reading = readingOf(knowledge);
    const options = handPlacements(knowledge).filter((_, at) => at % 20 === 7);
    const plain = lineupSharesAgainst(reading.rival, reading.decks, options);
    expect(reading.lineupShares(options)).toEqual(plain.map((share) => expect.closeTo(share, 9)));
  });

  it('once called an attack worth 90% whose clash allowed 70%: seed t3 against Pip', () => {
    const attack = (from, to) => () => ({ type: 'attack', from, to });
    const firstThree = ({ hand }: BattleView) => ({ type: 'place', lineup: hand.slice(0, 3).map(({ id }) => id) });
    const turns = duel(frozenSetup('easy'), 't3', [firstThree, attack('left', 'left'), attack('center', 'left')]);
    expectPossibleFigures(turns[2]);
  });

  it('weighs a lineup against the cards that the rival would place, not its whole deck', () => {
    // With one card far the strongest in each lane, `normal` has one lineup.
    const flat = (id: string, value: number) => ({
      id,
      type: 'ember',
      attack: [value, value, value],
      defend: [value, value, value],
    });
    const decks = {
      me: [...'abcde'].map((id) => flat(id, 5)),
      them: [9, 9, 9, 1, 1].map((value, at) => flat(`t${at}`, value)),
    };
    const { choices, insight } = advise(duel(setupOf('pip', 'normal', decks), 'lanes')[0].knowledge);
    expect(laneOdds(decks.me[0], decks.them)[0].attack).toBe(0.4);
    expect([choices[0].share, insight.idea.name]).toEqual([0, 'same']);
  });

  it('is an estimate once the rival has done what its level never does, until its cards are all seen', () => {
    const turns = Array.from({ length: 40 }, (_, seed) => turnsOf(small('normal'), `stray ${seed}`).slice(1)).flat();
    const strayed = turns.filter(({ knowledge }) =>
      Number.isNaN(plainReply(knowledge, 'normal').clashChance({ from: 'left', to: 'left' })),
    );
    expect(strayed.length).toBeGreaterThan(10);
    for (const turn of turns) {
      const allSeen = fieldOf(turn.table).them.every(({ faceUp }) => faceUp);
      expect(battleBrain.weigh!(turn.knowledge)!.exact).toBe(allSeen || !strayed.includes(turn));
    }
  });

  it.each([
    ['easy', 60, 8, true],
    ['normal', 8, 60, false],
  ])('against %s with %i cards against %i is exact: %s', (level, size, theirSize, exact) => {
    const { cards } = FIRST_RELEASE;
    const [, turn] = duel(setupOf('pip', level, { me: cards.slice(0, size), them: cards.slice(-theirSize) }), 'large');
    expect(advise(turn.knowledge).exact).toBe(exact);
    expectPossibleFigures(turn);
  });

  it('never calls the likeliest move of a master an error, on its own path or off it', () => {
    const setup = small('master');
    for (const { knowledge } of ['a', 'b', 'c', 'd'].flatMap((seed) => [
      ...duel(setup, seed),
      ...turnsOf(setup, seed),
    ])) {
      const [{ chance: _, cards, ...attack }] = (knowledge.task === 'place' ? lineupMix : attackMix)(
        knowledge,
        'master',
      );
      const move = cards ? { type: 'place', lineup: cards } : { type: 'attack', ...attack };
      const { choices, balanced } = battleBrain.weigh!(knowledge)!;
      expect(choices.length > 1 ? balanced : [choices[0].move]).toContainEqual(move);
    }
  });

  it('is null when there is nothing to do', () => {
    const knowledge = battleRules.knowledge(playAtRandom(small('easy'), 'over').end, 'me');
    expect([battleBrain.advise(knowledge), battleBrain.weigh!(knowledge)]).toEqual([null, null]);
  });
});
