import type { Exhibits } from '@renderer/table/manifest';
import ChipsStake from './ChipsStake.vue';
import HandSketch from './HandSketch.vue';

export const exhibits: Exhibits = { opponents: ['dealer', 'casino'], Sketch: HandSketch, Stake: ChipsStake };
