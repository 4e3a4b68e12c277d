import { cardById } from '@shared/battle/content/catalog';
import type { CharmId } from '@shared/battle/effects/charms';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { printed } from '@shared/battle/gauntlet/deck';
import type { RewardKind } from '@shared/battle/gauntlet/limits';
import type { Fork, RunView, Signpost } from '@shared/battle/gauntlet/model';

function stop(rivalId: string, reward: RewardKind | null, ...rules: TableRule[]): Signpost {
  return { rivalId, level: 'normal', rules, added: rules, charms: [], reward };
}

const ROAD: readonly Fork<Signpost>[] = [
  [stop('pip', 'charm'), stop('marla', 'card')],
  [stop('wren', 'honing'), stop('bram', 'charm')],
  [stop('sorrel', 'card', 'elements'), stop('marla', 'honing')],
  [stop('cairn', 'charm', 'reverse'), stop('wren', 'card', 'long-reach')],
  [stop('quill', 'honing', 'long-reach'), stop('sorrel', 'charm', 'elements')],
  [stop('isaude', 'charm', 'elements'), stop('cairn', 'card', 'reverse')],
  [stop('vesper', null, 'elements'), stop('regent', null, 'long-reach')],
];

export const SAMPLE_ROAD: Pick<RunView, 'road' | 'step' | 'bouts'> = {
  road: ROAD,
  step: 3,
  bouts: [
    { step: 0, way: 0, outcome: 'win' },
    { step: 1, way: 1, outcome: 'win' },
    { step: 2, way: 0, outcome: 'loss' },
    { step: 2, way: 1, outcome: 'tie' },
  ],
};

export const SAMPLE_DECK = [
  'furnace-ifrit',
  'flame-dancer',
  'crag-ram',
  'jasper-scarab',
  'russet-fox',
  'cinder-imp',
  'honey-bear',
].map((id) => printed(cardById(id)));

export const SAMPLE_CHARMS: readonly CharmId[] = ['bellows', 'lucky-coin', 'keystone'];
