import { h, type FunctionalComponent } from 'vue';
import type { Presenter } from '@renderer/play/presenter';
import type { Games } from '@shared/games';
import { isCasino } from '@shared/blackjack/casino/model';
import { casinoTable } from './casino/presenter';
import { firstTable } from './table/presenter';

const tableOf = (view: Games['blackjack']['view']): Presenter<'blackjack'> =>
  isCasino(view) ? casinoTable : firstTable;

const Board: FunctionalComponent<{ view: Games['blackjack']['view'] }> = (props, { slots }) =>
  h(tableOf(props.view).Board, props, slots);
Board.inheritAttrs = false;

/** Each table is drawn and worded by a presenter of its own. */
export const presenter: Presenter<'blackjack'> = {
  Board,
  duration: (frame) => tableOf(frame.view).duration(frame),
  sound: (frame) => tableOf(frame.view).sound(frame),
  describeEvent: (frame) => tableOf(frame.view).describeEvent(frame),
  describeTable: (view) => tableOf(view).describeTable(view),
  describeTurn: (view) => tableOf(view).describeTurn(view),
  hasChoice: (view) => tableOf(view).hasChoice(view),
  describeMove: (move, view) => tableOf(view).describeMove(move, view),
  describeShare: (share, view) => tableOf(view).describeShare(share, view),
  describeAdvice: (advice, view) => tableOf(view).describeAdvice(advice, view),
  describeAssumption: (view, exact) => tableOf(view).describeAssumption(view, exact),
};
