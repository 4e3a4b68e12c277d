import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_DECK } from '../content/catalog';
import { TABLE_RULES } from '../effects/table-rules';
import { playAtRandom } from '../testing/random-play';
import { branchesOf, cardIn, contestOn, legalAttacks, legalMoves, mapTriple, standingLanes } from './field';
import { sequelsOf } from './replies';
import { fieldOf, setupOf, underRules, type BattleTable } from './table';
import { view } from './view';

const decks = fc.shuffledSubarray([...FULL_DECK], { minLength: 5, maxLength: 9 });
const rules = fc.oneof(fc.constant([]), fc.subarray([...TABLE_RULES], { maxLength: 4 }));
const turns = fc.tuple(decks, decks, rules, fc.string()).map(([me, them, chosen, seed]) =>
  playAtRandom(underRules(setupOf('pip', 'easy', { me, them }), chosen), seed)
    .states.map(({ table }) => table)
    .filter((table) => view(table, 'me', false).turn === 'me'),
);

/** With any other cards under the rival's backs. */
function redealt(table: BattleTable, shift: number): BattleTable {
  const other = (slot, at) => (slot.faceUp ? slot : { ...slot, card: FULL_DECK[shift + at] });
  const them = mapTriple([0, 1, 2], (at) => other(table.rows.them![at], at));
  const reserves = table.reserves && { ...table.reserves, them: table.reserves.them.map(other) };
  return { ...table, rows: { ...table.rows, them }, reserves };
}

test('what the rival could do next is the same whatever the hidden cards are, even in a view that shows them', async () => {
  await fc.assert(
    fc.property(turns, fc.nat(50), (tables, shift) => {
      for (const table of tables) {
        const [seen, shown] = [view(table, 'me', false), view(redealt(table, shift), 'me', true)];
        for (const move of legalMoves(fieldOf(table), 'me'))
          expect(sequelsOf(shown, move)).toEqual(sequelsOf(seen, move));
      }
    }),
    { numRuns: 40 },
  );
});

test('it agrees with what really follows, and without talents it is always sure', async () => {
  await fc.assert(
    fc.property(turns, (tables) => {
      for (const table of tables) {
        for (const move of legalMoves(fieldOf(table), 'me')) {
          const sequels = sequelsOf(view(table, 'me', false), move);
          for (const { events, field, next } of branchesOf(fieldOf(table), 'me', move)) {
            const [first] = events;
            const ending = first.type !== 'clash' ? 'called' : first.winner === 'attacker' ? 'won' : 'lost';
            const { replies, freedom, standing, isSure } = sequels.find((each) => each.ending === ending)!;
            if (!isSure) {
              expect(table.setup.tableRules).toContain('talents');
              continue;
            }
            const moves = next === 'them' ? legalMoves(field, next) : [];
            const attacks = next === 'them' ? legalAttacks(field, next) : [];
            expect(replies.map(({ from, to }) => ({ from, to }))).toEqual(attacks);
            expect(freedom === 'forced').toBe(moves.length === 1 && attacks.length === 1);
            expect(freedom === 'mayCall').toBe(attacks.length > 0 && moves.length > attacks.length);
            expect([freedom === 'over', freedom === 'stuck']).toEqual([next === null, next === 'me']);
            expect(standing.me).toEqual(expect.arrayContaining(standingLanes(field.me)));
            for (const reply of replies) {
              const { attack, defend, chance } = contestOn(field, 'them', reply);
              expect([null, chance === 1 ? 'win' : chance === 0 ? 'loss' : 'dice']).toContain(reply.fate);
              expect(cardIn(field.them, reply.from).faceUp ? [null, attack] : [null]).toContain(reply.attack);
              // As on the player's own arrows, a bonus that depends on a face-down card is left out.
              if (reply.attack !== null) expect([null, defend]).toContain(reply.defend);
            }
          }
        }
      }
    }),
    { numRuns: 100 },
  );
});
