import type { Exhibits } from '@renderer/play/manifest';
import ChipsStake from './ChipsStake.vue';
import HandSketch from './HandSketch.vue';

export const exhibits: Exhibits = { opponents: ['dealer', 'casino'], Sketch: HandSketch, Stake: ChipsStake };
