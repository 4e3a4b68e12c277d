import type { Previews } from '@renderer/play/manifest';
import ChipsStake from './ChipsStake.vue';

export const previews: Previews = { opponents: ['dealer', 'casino'], Stake: ChipsStake };
