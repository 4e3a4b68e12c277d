import { Random } from '../../../core/random';
import { seedFromText } from '../../../core/seed';
import type { Side } from '../../../core/terms';
import { FULL_DECK } from '../../catalog';
import { mapTriple } from '../../field';
import type { BattleKnowledge, BattleSetup } from '../../model';
import { battleRules } from '../../rules';
import { setupOf as setupWith } from '../../setups';
import { sideToMove, type BattleTable } from '../../table';
import { playAtRandom } from '../../testing/random-play';
import { PRACTICE } from '../../testing/staged';

export function setupOf(size: number, theirSize: number, name = 'decks'): BattleSetup {
  const random = new Random(seedFromText(name));
  const deckOf = (count: number) => random.shuffled(FULL_DECK).slice(0, count);
  return setupWith(PRACTICE.rivalId, PRACTICE.level, { me: deckOf(size), them: deckOf(theirSize) });
}

export interface Turn {
  readonly table: BattleTable;
  readonly side: Side;
  readonly knowledge: BattleKnowledge;
}

/** One side's turns in a battle played at random, which soon leaves any path that a solver would take. */
export function turnsOf(setup: BattleSetup, seedText: string, side: Side = 'me'): Turn[] {
  return playAtRandom(setup, seedText)
    .states.filter(({ table }) => sideToMove(table) === side)
    .map(({ table }) => ({ table, side, knowledge: battleRules.knowledge(table, side) }));
}

/** The same table, but with another draw and other face-down cards for `them`. */
export function withOtherHiddenCards({ table, knowledge }: Turn, seedText: string): BattleTable {
  const shown = (table.rows.them ?? []).filter(({ faceUp }) => faceUp).map(({ card }) => card);
  const unseen = knowledge.theirDeck.filter((card) => !shown.some(({ id }) => id === card.id));
  const others = new Random(seedFromText(seedText)).shuffled(unseen).slice(0, 5 - shown.length);
  const pile = [...others];
  const row =
    table.rows.them && mapTriple(table.rows.them, (slot) => (slot.faceUp ? slot : { ...slot, card: pile.pop()! }));
  return { ...table, hands: { ...table.hands, them: [...shown, ...others] }, rows: { ...table.rows, them: row } };
}
