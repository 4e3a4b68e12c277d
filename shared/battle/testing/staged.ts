import { tableAfter } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { unwrap, type Result } from '../../core/result';
import type { Side } from '../../core/terms';
import type { Card, CardId, Lane, Triple } from '../content/card';
import { STARTER_CARDS } from '../content/catalog';
import { FIRST_RELEASE, firstReleaseCards } from '../content/first-release';
import { mapTriple } from '../rules/field';
import type { BattleEvent, BattleMove, BattleSetup } from '../rules/model';
import { battleRules } from '../rules/rules';
import { setupOf, type BattleTable } from '../rules/table';

/** On frozen cards, so that a seed deals the same battle however the ladder is balanced. */
export const PRACTICE = setupOf('pip', 'normal', {
  me: firstReleaseCards(STARTER_CARDS),
  them: FIRST_RELEASE.rivals[0].deck,
});

/** A card whose six values are all the same. */
export function flatCard(id: CardId, value: number): Card {
  return { id, attack: [value, value, value], defend: [value, value, value] };
}

export function flatRow(prefix: string, values: Triple<number>): Triple<Card> {
  return mapTriple(values, (value, lane) => flatCard(`${prefix}-${lane}`, value));
}

/** A table on which these cards have been placed and the coin has fallen to `first`. */
export function staged(
  mine: Triple<Card>,
  theirs: Triple<Card>,
  first: Side = 'me',
  setup: BattleSetup = PRACTICE,
): BattleTable {
  return tableAfter(battleRules, battleRules.lay(setup), [
    { type: 'dealt', hands: { me: mine, them: theirs } },
    { type: 'placed', side: 'me', lineup: mapTriple(mine, ({ id }) => id) },
    { type: 'placed', side: 'them', lineup: mapTriple(theirs, ({ id }) => id) },
    { type: 'coin', first },
  ]);
}

export function decision(table: BattleTable, side: Side, move: BattleMove, seedText = 'staged'): Result<BattleEvent[]> {
  return battleRules.decide(table, side, move, new Random(seedFromText(seedText)));
}

export function after(table: BattleTable, side: Side, move: BattleMove): BattleTable {
  return tableAfter(battleRules, table, unwrap(decision(table, side, move)));
}

/** Each attack is made by the side whose turn it is. */
export function afterAttacks(table: BattleTable, ...attacks: (readonly [Lane, Lane])[]): BattleTable {
  return attacks.reduce(
    (before, [from, to]) => after(before, before.turn ?? 'me', { type: 'attack', from, to }),
    table,
  );
}

export const STRAIGHT_ACROSS: (readonly [Lane, Lane])[] = [
  ['left', 'left'],
  ['center', 'center'],
  ['right', 'right'],
];
