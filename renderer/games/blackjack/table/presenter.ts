import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import type { Presenter } from '@renderer/play/presenter';
import { playSound } from '@renderer/ui/sound';
import type { BlackjackShown } from '@shared/blackjack/model';
import type { BlackjackGame } from '@shared/blackjack/rules';
import type { Frame } from '@shared/core/game';
import type { Outcome } from '@shared/core/terms';
import BlackjackBoard from '../classic/ClassicBoard.vue';
import { describeAdvice, describeEvent, describeTable, describeTurn, verdictOf } from './words';

const DURATIONS: Readonly<Record<BlackjackShown['type'], number>> = {
  shuffled: 1300,
  'hand-begun': 320,
  dealt: 400,
  'hole-dealt': 400,
  stayed: 0,
  'hole-shown': 560,
  settled: 380,
  left: 500,
};

/** A beat in which to read the dealer's total before the next card. */
export const DEALER_PAUSE = 240;

/** Hands come every few seconds, so the fanfares are kept for a Blackjack and for the end of the sitting. */
export function soundResult(outcome: Outcome, withFanfare: boolean): void {
  const sounds = withFanfare
    ? ({ win: 'victory', loss: 'defeat' } as const)
    : ({ win: 'score', loss: 'bust' } as const);
  playSound(outcome === 'tie' ? outcome : sounds[outcome]);
}

function duration({ event, view }: Frame<BlackjackGame>): number {
  if (event.type === 'hand-begun' && view.handNumber === 1) return 0;
  return DURATIONS[event.type] + (event.type === 'dealt' && view.phase === 'dealer' ? DEALER_PAUSE : 0);
}

function sound({ event, view }: Frame<BlackjackGame>): void {
  if (event.type === 'shuffled') playSound('reshuffle');
  if (event.type === 'dealt' || event.type === 'hole-dealt') playSound('deal');
  if (event.type === 'hole-shown') playSound('flip');

  const verdict = verdictOf(view);
  if (verdict) soundResult(verdict.outcome, event.type === 'left' || view.ending === 'blackjack');
}

export const firstTable: Presenter<'blackjack'> = {
  Board: BlackjackBoard,
  duration,
  sound,
  describeEvent,
  describeTable,
  describeTurn,
  hasChoice: ({ phase }) => phase === 'player',
  describeMove: ({ type }) => t(`blackjack.moves.${type}`),
  describeShare: (share) => formatPercent(share),
  describeAdvice,
  describeAssumption: () => t('blackjack.advice.assumes'),
};
