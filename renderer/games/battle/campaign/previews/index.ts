import { h } from 'vue';
import { t } from '@renderer/i18n';
import type { Exhibits } from '@renderer/play/manifest';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import BattleSketch from './BattleSketch.vue';
import SettingsPreview from './SettingsPreview.vue';
import StakeCard from './StakeCard.vue';

export const exhibits: Exhibits = {
  opponents: RIVALS.map(({ id }) => id),
  Sketch: BattleSketch,
  Medal: ({ opponent }: { opponent: string }) => h(RivalEmblem, { rivalId: opponent }),
  Stake: StakeCard,
  SettingsPreview,
  progressOf: ({ cards }) => ({
    value: cards,
    max: FULL_DECK.length,
    label: t('battle.progress', { count: cards, all: FULL_DECK.length }),
  }),
};
