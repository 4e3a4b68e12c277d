import type { Exhibits } from '@renderer/table/manifest';
import HandSketch from './HandSketch.vue';

export const exhibits: Exhibits = { opponents: ['dealer'], Sketch: HandSketch };
