import { h } from 'vue';
import type { Exhibits } from '@renderer/play/manifest';
import { LEVELS, type Level } from '@shared/core/terms';
import LevelMedal from '../levels/LevelMedal.vue';
import DiceSketch from './DiceSketch.vue';

export const exhibits: Exhibits = {
  opponents: LEVELS,
  Sketch: DiceSketch,
  Medal: ({ opponent }: { opponent: Level }) => h(LevelMedal, { level: opponent }),
};
