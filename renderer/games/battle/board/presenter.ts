import { formatPercent } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import BattleBoard from './BattleBoard.vue';
import { demonstrate } from './coach/demonstrations';
import { describeAssumption, describeIdea } from './coach/words';
import { soundEvent } from './common/sounds';
import { durationOf } from './common/timing';
import { rankAhead } from './exchange/prizes';
import { describeEvent, describeMove, describeTable, describeTurn } from './narration';

export const presenter: Presenter<'battle'> = {
  Board: BattleBoard,
  duration: ({ event, view, before }) => durationOf(event, view, before),
  sound: ({ event, view, before }) => soundEvent(event, view, before),
  describeEvent,
  describeTable,
  describeTurn,
  hasChoice: ({ phase, rows, attacks, calls = [] }) =>
    phase === 'pick' ? rows.me === null : attacks.length + calls.length > 1,
  describeMove,
  describeShare: (share) => formatPercent(share),
  describeAdvice: (advice, view) => `${describeMove(advice.choices[0].move, view)}. ${describeIdea(advice, view)}`,
  describeAssumption,
  demonstrate,
  foresee: rankAhead,
};
