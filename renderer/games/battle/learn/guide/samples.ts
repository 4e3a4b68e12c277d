import type { CardId } from '@shared/battle/content/card';
import { cardById, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import { mapTriple } from '@shared/battle/rules/field';
import type { Lineup } from '@shared/battle/rules/model';
import { lay, setupOf, type BattleTable } from '@shared/battle/rules/table';

/** A battle with every card face up and the player to attack. It belongs to no game and is never saved. */
export function sampleTable(mine: Lineup, theirs: Lineup, fallen: readonly CardId[] = []): BattleTable {
  const [{ id: rivalId, level }] = RIVALS;
  const rowOf = (lineup: Lineup): BattleTable['rows']['me'] =>
    mapTriple(lineup, (id) => ({ card: cardById(id), faceUp: true, destroyed: fallen.includes(id) }));
  const stakes = { owned: STARTER_CARDS, rivalCards: theirs, captives: [], ladder: null };
  return {
    ...lay({ ...setupOf(rivalId, level, { me: mine.map(cardById), them: theirs.map(cardById) }), stakes }),
    phase: 'battle',
    hands: { me: mine.map(cardById), them: theirs.map(cardById) },
    rows: { me: rowOf(mine), them: rowOf(theirs) },
    first: 'me',
    turn: 'me',
  };
}

/** Straight across, each blade meets a shield of the same value. */
export const EQUAL_LINEUPS: readonly [Lineup, Lineup] = [
  ['bold-acorn', 'cinder-imp', 'hedge-sparrow'],
  ['shingle-crab', 'flint-armadillo', 'wick-sprite'],
];
