import type { Presenter } from '@renderer/features/play/presenter';
import BattleBoard from './BattleBoard.vue';
import { describeAdvice, describeEvent, describeMove, describeTable } from './narration';
import { soundEvent } from './sounds';
import { durationOf } from './timing';

export const presenter: Presenter<'battle'> = {
  Board: BattleBoard,
  duration: ({ event }) => durationOf(event),
  sound: ({ event }) => soundEvent(event),
  describeEvent,
  describeTable,
  describeMove,
  describeAdvice,
};
