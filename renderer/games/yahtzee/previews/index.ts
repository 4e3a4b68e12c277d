import { h } from 'vue';
import type { Previews } from '@renderer/play/manifest';
import { LEVELS, type Level } from '@shared/core/terms';
import LevelMedal from '../board/LevelMedal.vue';

export const previews: Previews = {
  opponents: LEVELS,
  Medal: ({ opponent }: { opponent: Level }) => h(LevelMedal, { level: opponent }),
};
