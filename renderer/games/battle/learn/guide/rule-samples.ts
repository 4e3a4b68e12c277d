import { frozenCards, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { faceDown, mapTriple, type PlacedCard } from '@shared/battle/rules/field';
import type { Lineup } from '@shared/battle/rules/model';
import { underRules, type BattleTable } from '@shared/battle/rules/table';
import { sampleTable } from './samples';

export type RuleTopic = TableRule | 'charms';

const MINE: Lineup = ['squall-harpy', 'forge-hound', 'lantern-angler'];
const THEIRS: Lineup = ['pale-spectre', 'jasper-scarab', 'russet-fox'];

function under(rule: TableRule, table = sampleTable(MINE, THEIRS)): BattleTable {
  return { ...table, setup: underRules(table.setup, [rule]) };
}

function beforeTheCoin(table: BattleTable): BattleTable {
  const [me, them] = [MINE, THEIRS].map((lineup) => mapTriple(lineup, (id) => faceDown(cardById(id))));
  return { ...table, rows: { me, them }, first: null, turn: null };
}

function withReserves(): BattleTable {
  const table = under('reserves', sampleTable(MINE, THEIRS, [MINE[2]]));
  const waiting = (...ids: CardId[]): PlacedCard[] => ids.map((id) => faceDown(cardById(id)));
  const reserves = { me: waiting('quarry-golem', 'cinder-imp'), them: waiting('gloam-bat', 'bold-acorn') };
  const deck = (side: 'me' | 'them'): ReturnType<typeof frozenCards> =>
    frozenCards([...table.setup.cards[side], ...reserves[side].map(({ card }) => cardById(card.id))]);
  return { ...table, reserves, setup: { ...table.setup, cards: { me: deck('me'), them: deck('them') } } };
}

function withCharms(): BattleTable {
  const table = sampleTable(MINE, THEIRS);
  return { ...table, setup: { ...table.setup, charms: { me: ['bellows', 'feather'], them: ['keystone'] } } };
}

/** A table on which the rule decides something. */
export const RULE_SAMPLES: Readonly<Record<RuleTopic, BattleTable>> = {
  reserves: withReserves(),
  herald: beforeTheCoin(under('herald')),
  'long-reach': under('long-reach', sampleTable(MINE, THEIRS, [MINE[1], THEIRS[1]])),
  elements: under('elements'),
  reverse: under('reverse'),
  open: beforeTheCoin(under('open')),
  charms: withCharms(),
};
