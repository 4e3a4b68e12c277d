import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Card, Triple } from '../content/card';
import { FULL_DECK } from '../content/catalog';
import { playAtRandom } from '../testing/random-play';
import { afterAttacks, flatCard, flatRow, staged } from '../testing/staged';
import { contest } from './clash';
import { cardIn, legalAttacks, mapTriple } from './field';
import { FATES, isDoomed, isForced, prospectsOf, wasForced } from './prospects';
import { fieldOf, setupOf, type BattleTable } from './table';
import { view } from './view';

const decks = fc.shuffledSubarray([...FULL_DECK], { minLength: 5, maxLength: 11 });
const battles = fc
  .tuple(decks, decks, fc.string())
  .map(([me, them, seed]) => playAtRandom(setupOf('pip', 'easy', { me, them }), seed));
const turns = battles.map(({ states }) =>
  states.map(({ table }) => table).filter((table) => view(table, 'me', false).turn === 'me'),
);

/** The same battle as the player sees it, with other cards in the rival's hand and under its backs. */
function redealt(table: BattleTable, shift: number): BattleTable {
  const row = table.rows.them!;
  const unseen = table.setup.cards.them.filter(({ id }) => !row.some(({ card, faceUp }) => faceUp && card.id === id));
  const rest = unseen.map((_, at) => unseen[(at + shift) % unseen.length]);
  const them = mapTriple(row, (placed) => (placed.faceUp ? placed : { ...placed, card: rest.shift()! }));
  const hand = [...them.map(({ card }) => card), ...rest.slice(0, 2)];
  return { ...table, rows: { ...table.rows, them }, hands: { ...table.hands, them: hand } };
}

test('prospects never depend on a hidden card, even in a view that shows it', async () => {
  await fc.assert(
    fc.property(turns, fc.nat(10), fc.boolean(), (tables, shift, reveal) => {
      for (const table of tables) {
        expect(prospectsOf(view(redealt(table, shift), 'me', reveal))).toEqual(prospectsOf(view(table, 'me', false)));
      }
    }),
  );
});

test('the real target is listed once, under what the attack really comes to', async () => {
  await fc.assert(
    fc.property(turns, (tables) => {
      for (const table of tables) {
        const { me, them } = fieldOf(table);
        for (const prospect of prospectsOf(view(table, 'me', false))) {
          const { card, faceUp } = cardIn(them, prospect.to);
          const { attack, defend } = contest(cardIn(me, prospect.from).card, card, prospect);
          const listed = FATES.flatMap((fate) =>
            prospect.defenders[fate].map((one) => [one.card.id, one.defend, fate]),
          );
          const real = FATES[1 - Math.sign(attack - defend)];
          expect(listed.filter(([id]) => id === card.id)).toEqual([[card.id, defend, real]]);
          expect([null, real]).toContain(prospect.fate);
          expect(listed).toHaveLength(faceUp ? 1 : table.setup.theirDeck.length - them.filter((c) => c.faceUp).length);
        }
      }
    }),
  );
});

test('an attack is forced just when it is the only legal one, and is remembered so', async () => {
  await fc.assert(
    fc.property(battles, ({ states, end }) => {
      const tables = states.map(({ table }) => table).filter(({ phase }) => phase === 'battle');
      const forced = tables.map((table) => legalAttacks(fieldOf(table), table.turn!).length === 1);
      const last = view(end, 'me', false);
      expect(tables.map((table) => isForced(view(table, 'me', false)))).toEqual(forced);
      expect(last.clashes.map((clash) => wasForced(last, clash))).toEqual(forced);
    }),
  );
});

function against(mine: Triple<number>, theirs: Triple<number>, ...spare: number[]) {
  const typed = (cards: readonly Card[]) => cards.map((card) => ({ ...card, type: 'ember' as const }));
  const [me, them] = [flatRow('me', mine), flatRow('them', theirs)];
  const deck = [...them, ...spare.map((value, at) => flatCard(`spare-${at}`, value))];
  return staged(me, them, 'me', setupOf('pip', 'easy', { me: typed(me), them: typed(deck) }));
}

const fates = (table: BattleTable) => prospectsOf(view(table, 'me', false)).map(({ fate }) => fate);

test('a face-down card is a sure win or loss if every card that it could be is', () => {
  expect(fates(against([9, 5, 1], [4, 5, 6], 2, 8))).toEqual(['win', 'win', null, null, null, 'loss', 'loss']);
  expect(new Set(fates(against([5, 5, 5], [5, 5, 5], 5, 5)))).toEqual(new Set(['dice']));
});

test('a card that has been seen is ruled out, which can leave no hope', () => {
  const table = against([3, 3, 3], [1, 6, 6], 7, 8);
  expect(isDoomed(prospectsOf(view(table, 'me', false)))).toBe(false);
  const later = afterAttacks(table, ['left', 'left'], ['center', 'left']);
  expect(isDoomed(prospectsOf(view(later, 'me', false)))).toBe(true);
});
