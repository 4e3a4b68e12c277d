import { h } from 'vue';
import type { Previews } from '@renderer/play/manifest';
import { RIVALS } from '@shared/battle/content/rivals';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import StakeCard from './StakeCard.vue';

export const previews: Previews = {
  opponents: RIVALS.map(({ id }) => id),
  Medal: ({ opponent }: { opponent: string }) => h(RivalEmblem, { rivalId: opponent }),
  Stake: StakeCard,
};
