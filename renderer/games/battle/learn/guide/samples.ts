import type { CardId } from '@shared/battle/content/card';
import { cardById, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { faceDown, mapTriple, type PlacedCard } from '@shared/battle/rules/field';
import type { Lineup } from '@shared/battle/rules/model';
import { hasReserves, lay, setupOf, underRules, type BattleTable } from '@shared/battle/rules/table';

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

export type RuleTopic = TableRule | 'charms';

const MINE: Lineup = ['squall-harpy', 'forge-hound', 'lantern-angler'];
const THEIRS: Lineup = ['pale-spectre', 'jasper-scarab', 'russet-fox'];

/** An attack straight ahead sets off talents on both sides. */
const GIFTED_LINEUPS: readonly [Lineup, Lineup] = [
  ['moss-frog', 'forge-hound', 'lantern-angler'],
  ['cellar-rat', 'jasper-scarab', 'wick-sprite'],
];

/** The reserves wait only under rules that have them. */
export function under(
  rules: readonly TableRule[],
  table = sampleTable(MINE, THEIRS),
  mine: CardId[] = [],
  theirs: CardId[] = [],
): BattleTable {
  const { rivalId, level, deck, theirDeck, stakes } = table.setup;
  const decks = { me: [...deck, ...mine].map(cardById), them: [...theirDeck, ...theirs].map(cardById) };
  const setup = underRules({ ...setupOf(rivalId, level, decks), stakes }, rules);
  const waiting = (ids: CardId[]): PlacedCard[] => ids.map((id) => faceDown(cardById(id)));
  return { ...table, setup, ...(hasReserves(setup) && { reserves: { me: waiting(mine), them: waiting(theirs) } }) };
}

function beforeTheCoin(table: BattleTable): BattleTable {
  const [me, them] = [MINE, THEIRS].map((lineup) => mapTriple(lineup, (id) => faceDown(cardById(id))));
  return { ...table, rows: { me, them }, first: null, turn: null };
}

function withCharms(): BattleTable {
  const table = sampleTable(MINE, THEIRS);
  return { ...table, setup: { ...table.setup, charms: { me: ['bellows', 'feather'], them: ['keystone'] } } };
}

/** A table on which the rule decides something. */
export const RULE_SAMPLES: Readonly<Record<RuleTopic, BattleTable>> = {
  reserves: under(
    ['reserves'],
    sampleTable(MINE, THEIRS, [MINE[2]]),
    ['quarry-golem', 'cinder-imp'],
    ['gloam-bat', 'bold-acorn'],
  ),
  herald: beforeTheCoin(under(['herald'])),
  'long-reach': under(['long-reach'], sampleTable(MINE, THEIRS, [MINE[1], THEIRS[1]])),
  elements: under(['elements']),
  reverse: under(['reverse']),
  open: beforeTheCoin(under(['open'])),
  talents: under(['talents'], sampleTable(...GIFTED_LINEUPS, ['lantern-angler']), ['moon-jelly', 'steeple-owl']),
  showdown: under(['showdown'], sampleTable(MINE, [THEIRS[2], THEIRS[1], THEIRS[0]], [MINE[1], MINE[2], THEIRS[2]])),
  charms: withCharms(),
};
