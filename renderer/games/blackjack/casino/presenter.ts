import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import { describeChips } from '@renderer/play/words';
import { playSound } from '@renderer/ui/sound';
import type { CasinoPlay, CasinoShown } from '@shared/blackjack/casino/model';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import type { Frame } from '@shared/core/game';
import { DEALER_PAUSE, soundResult } from '../table/presenter';
import CasinoBoard from './CasinoBoard.vue';
import { describeAdvice, describeEvent, describeMove, describeTable, describeTurn, verdictOf } from './words';

const DURATIONS: Readonly<Record<Exclude<CasinoShown['type'], 'chose'> | CasinoPlay, number>> = {
  'shoe-shuffled': 1300,
  bet: 320,
  dealt: 400,
  'hole-dealt': 400,
  hit: 0,
  stay: 0,
  double: 420,
  split: 480,
  'next-hand': 300,
  'hole-shown': 560,
  paid: 1100,
  refilled: 500,
  left: 500,
};

const SOUNDS = {
  'shoe-shuffled': 'reshuffle',
  bet: 'chips',
  dealt: 'deal',
  'hole-dealt': 'deal',
  double: 'chips',
  split: 'chips',
  'hole-shown': 'flip',
  refilled: 'chips',
} as const;

/** When the chips of a settled bet reach the bank or the dealer. */
const CHIPS_LAND = 950;

const stepOf = (event: CasinoShown): keyof typeof DURATIONS => (event.type === 'chose' ? event.play : event.type);

function duration({ event, view }: Frame<CasinoGame>): number {
  return DURATIONS[stepOf(event)] + (event.type === 'dealt' && view.phase === 'dealer' ? DEALER_PAUSE : 0);
}

function sound({ event, view }: Frame<CasinoGame>): void {
  const step = stepOf(event);
  if (step in SOUNDS) playSound(SOUNDS[step as keyof typeof SOUNDS]);
  if (step === 'paid') playSound('chips', CHIPS_LAND);
  const verdict = (step === 'paid' || step === 'left') && verdictOf(view);
  if (verdict) soundResult(verdict.outcome, step === 'left' || view.hands[0].ending === 'blackjack');
}

export const casinoTable: Presenter<'blackjack'> = {
  Board: CasinoBoard,
  duration,
  sound,
  describeEvent,
  describeTable,
  describeTurn,
  hasChoice: ({ phase }) => phase === 'player',
  describeMove,
  describeShare: describeChips,
  describeAdvice,
  describeAssumption: () => t('casino.advice.assumes'),
};
