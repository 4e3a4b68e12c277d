import type { Presenter } from '@renderer/table/presenter';
import { soundEvent } from '../parts/sounds';
import { durationOf } from '../parts/timing';
import BattleBoard from './BattleBoard.vue';
import { describeAdvice, describeEvent, describeMove, describeTable, describeTurn } from './narration';

export const presenter: Presenter<'battle'> = {
  Board: BattleBoard,
  duration: ({ event }) => durationOf(event),
  sound: ({ event }) => soundEvent(event),
  describeEvent,
  describeTable,
  describeTurn,
  hasChoice: ({ phase, rows, attacks }) => (phase === 'pick' ? rows.me === null : attacks.length > 1),
  describeMove,
  describeAdvice,
};
