import { h, type Component, type FunctionalComponent } from 'vue';
import { formatNumber, formatPercent, sentences, t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import { describeChips } from '@renderer/play/words';
import { playSound } from '@renderer/ui/sound';
import { isCasino, type CasinoMove } from '@shared/blackjack/casino/model';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import type { BlackjackGame } from '@shared/blackjack/classic/rules';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import type { Games } from '@shared/games';
import { cardName, listCards } from './cards/card-name';
import CasinoBoard from './casino/CasinoBoard.vue';
import * as casino from './casino/words';
import ClassicBoard from './classic/ClassicBoard.vue';
import * as classic from './classic/words';
import { handInPlay, totalInWords, verdictInWords, type Verdict } from './table/words';

type Game = Games['blackjack'];

/** Each event's or play's milliseconds, and its sound. */
const STEPS = {
  shuffled: [1300, 'reshuffle'],
  'shoe-shuffled': [1300, 'reshuffle'],
  'hand-begun': [320],
  bet: [320, 'chips'],
  dealt: [400, 'deal'],
  'hole-dealt': [400, 'deal'],
  hit: [0],
  stay: [0],
  stayed: [0],
  double: [420, 'chips'],
  split: [480, 'chips'],
  'next-hand': [300],
  'hole-shown': [560, 'flip'],
  settled: [380],
  paid: [1100],
  refilled: [500, 'chips'],
  left: [500],
} as const;

/** A beat in which to read each of the dealer's cards before the next. */
const DEALER_PAUSE = 240;
/** When the chips of a settled bet reach the bank or the dealer. */
const CHIPS_LAND = 950;

/** Hands come every few seconds, so the fanfares are kept for a Blackjack and for the end of the sitting. */
const FANFARES = { win: 'victory', loss: 'defeat', tie: 'tie' } as const;
const HAND_SOUNDS = { win: 'score', loss: 'bust', tie: 'tie' } as const;

const stepOf = (event: Game['shown']): keyof typeof STEPS => (event.type === 'chose' ? event.play : event.type);
const verdictOf = (view: Game['view']): Verdict | null =>
  isCasino(view) ? casino.verdictOf(view) : classic.verdictOf(view);

function duration({ event, view }: Frame<Game>): number {
  if (event.type === 'hand-begun' && view.handNumber === 1) return 0;
  return STEPS[stepOf(event)][0] + (event.type === 'dealt' && view.phase === 'dealer' ? DEALER_PAUSE : 0);
}

function sound({ event, view }: Frame<Game>): void {
  const [, name] = STEPS[stepOf(event)];
  if (name) playSound(name);
  if (event.type === 'paid') playSound('chips', CHIPS_LAND);
  const verdict = ['settled', 'paid', 'left'].includes(event.type) && verdictOf(view);
  if (!verdict) return;
  const isGrand = event.type === 'left' || (isCasino(view) ? view.hands[0] : view).ending === 'blackjack';
  playSound((isGrand ? FANFARES : HAND_SOUNDS)[verdict.outcome]);
}

function describeEvent({ event, view }: Frame<Game>): string | null {
  const hand = handInPlay(view);
  const [mine, theirs] = [hand && totalInWords(hand.total), totalInWords(view.dealerTotal)];
  switch (event.type) {
    case 'shuffled':
    case 'shoe-shuffled': {
      const isAgain = event.type === 'shuffled' && view.handNumber > 0;
      return t(isAgain ? 'blackjack.log.reshuffled' : 'blackjack.log.shuffled', { count: view.cardsLeft });
    }
    case 'dealt': {
      // The four cards of the deal are told together, with the last of them.
      if (view.phase === 'dealing') return null;
      const drew = t(`blackjack.log.drew.${event.to}`, { card: cardName(event.card), mine, theirs });
      const isSplit = event.to === 'me' && isCasino(view) && view.hands.length > 1;
      return isSplit ? `${casino.handName(view, view.active)}. ${drew}` : drew;
    }
    case 'hole-dealt': {
      const cards = listCards(hand?.cards ?? []);
      return t('blackjack.log.dealt', { hand: view.handNumber, cards, mine, up: cardName(view.dealer[0]) });
    }
    case 'hole-shown':
      return t('blackjack.log.holeShown', { card: cardName(view.dealer[1]), theirs });
    case 'settled':
    case 'left':
      return verdictInWords(verdictOf(view));
  }
  const step = stepOf(event);
  if (step === 'stay' || step === 'stayed') return t('blackjack.log.stayed', { mine });
  if (!isCasino(view)) return null;
  if (step === 'double' || step === 'split')
    return t(`casino.log.${step}`, { mine, stake: view.hands[view.active].stake });
  if (step === 'bet') return t('casino.log.bet', { chips: view.bet });
  if (step === 'refilled') return t('casino.log.refilled', { bank: formatNumber(view.bank) });
  return step === 'paid' ? sentences(verdictInWords(verdictOf(view)), casino.describeBank(view)) : null;
}

const Board: FunctionalComponent<{ view: Game['view'] }> = (props, { slots }) =>
  h((isCasino(props.view) ? CasinoBoard : ClassicBoard) as Component, props, slots);
Board.inheritAttrs = false;

export const presenter: Presenter<'blackjack'> = {
  Board,
  duration,
  sound,
  describeEvent,
  describeTable: (view) => (isCasino(view) ? casino.describeTable(view) : classic.describeTable(view)),
  describeTurn: (view) => (isCasino(view) ? casino.describeTurn(view) : classic.describeTurn(view)),
  hasChoice: ({ phase }) => phase === 'player',
  describeMove: (move, view) =>
    isCasino(view) ? casino.describeMove(move as CasinoMove) : t(`blackjack.moves.${move.type}`),
  describeShare: (share, view) => (isCasino(view) ? describeChips(share) : formatPercent(share)),
  describeAdvice: (advice, view) =>
    isCasino(view)
      ? casino.describeAdvice(advice as Advice<CasinoGame>)
      : classic.describeAdvice(advice as Advice<BlackjackGame>),
  describeAssumption: (view) => t(isCasino(view) ? 'casino.advice.assumes' : 'blackjack.advice.assumes'),
};
