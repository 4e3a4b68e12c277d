import type { Previews } from '@renderer/play/manifest';
import ChipsStake from './ChipsStake.vue';
import HandSketch from './HandSketch.vue';

export const previews: Previews = { opponents: ['dealer', 'casino'], Sketch: HandSketch, Stake: ChipsStake };
