import { t } from '@renderer/i18n';
import { formatList, formatNumber, sentences } from '@renderer/i18n/format';
import { describeChips } from '@renderer/play/words';
import {
  LEAST_BET,
  type CasinoMove,
  type CasinoPlay,
  type CasinoView,
  type HandInView,
} from '@shared/blackjack/casino/model';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import { outcomeOfLead } from '@shared/core/terms';
import { cardName } from '../cards/card-name';
import { totalInWords, type Verdict } from '../table/words';
import { describeCounts, describeEdge, playName } from '../trainer/words';

export function describeGain(gain: number): string {
  return t(`casino.gain.${outcomeOfLead(gain)}`, { chips: formatNumber(Math.abs(gain)) });
}

export function handName({ hands }: CasinoView, at: number): string {
  return t(hands.length === 1 ? 'blackjack.hand.me' : `casino.hands.${at}`);
}

function roundVerdict({ hands, dealerTotal }: CasinoView, net: number): Verdict {
  const outcome = outcomeOfLead(net);
  const [{ ending, total }] = hands;
  const chips = formatNumber(Math.abs(net));
  if (hands.length > 1) {
    const [first, second] = hands.map((hand) => describeChips(hand.net ?? 0));
    const title = t(`casino.results.${outcome === 'tie' ? 'even' : outcome}`, { chips });
    return { outcome, title, reason: t('casino.results.ofSplit', { first, second }) };
  }
  return {
    outcome,
    title: t(`casino.results.${ending === 'blackjack' ? ending : outcome}`, { chips }),
    reason: t(ending === 'bust' ? 'casino.results.bust' : `blackjack.endings.${ending}`, {
      mine: total.total,
      theirs: dealerTotal.total,
    }),
  };
}

/** Of the round or, once the player has left, of the sitting. */
export function verdictOf(view: CasinoView): Verdict | null {
  const { phase, gain, net, handNumber, bank } = view;
  if (phase !== 'left') return net === null ? null : roundVerdict(view, net);
  const outcome = outcomeOfLead(gain);
  return {
    outcome,
    title: t(`casino.leaving.${outcome}`, { chips: formatNumber(Math.abs(gain)) }),
    reason: t('casino.leaving.reason', { count: formatNumber(handNumber), bank: formatNumber(bank) }, handNumber),
  };
}

function verdictInWords(view: CasinoView): string | null {
  const verdict = verdictOf(view);
  return verdict && `${verdict.title}. ${verdict.reason}.`;
}

const describeBank = ({ bank }: CasinoView): string => t('casino.log.bank', { bank: formatNumber(bank) });

function describePlay(play: CasinoPlay, { total, stake }: HandInView): string | null {
  if (play === 'hit') return null;
  return t(play === 'stay' ? 'blackjack.log.stayed' : `casino.log.${play}`, { mine: totalInWords(total), stake });
}

export function describeEvent({ event, view }: Frame<CasinoGame>): string | null {
  const hand = view.hands.at(view.active);
  const [mine, theirs] = [hand && totalInWords(hand.total), totalInWords(view.dealerTotal)];
  switch (event.type) {
    case 'shoe-shuffled':
      return t('blackjack.log.shuffled', { count: view.cardsLeft });
    case 'bet':
      return t('casino.log.bet', { chips: view.bet });
    case 'dealt': {
      // The four cards of the deal are told together, with the last of them.
      if (view.phase === 'dealing') return null;
      const drew = t(`blackjack.log.drew.${event.to}`, { card: cardName(event.card), mine, theirs });
      return event.to === 'me' && view.hands.length > 1 ? `${handName(view, view.active)}. ${drew}` : drew;
    }
    case 'hole-dealt': {
      const cards = formatList(hand?.cards.map(cardName) ?? []);
      return t('blackjack.log.dealt', { hand: view.handNumber, cards, mine, up: cardName(view.dealer[0]) });
    }
    case 'chose':
      return hand ? describePlay(event.play, hand) : null;
    case 'next-hand':
      return null;
    case 'hole-shown':
      return t('blackjack.log.holeShown', { card: cardName(view.dealer[1]), theirs });
    case 'paid':
      return sentences(verdictInWords(view), describeBank(view));
    case 'refilled':
      return t('casino.log.refilled', { bank: formatNumber(view.bank) });
    case 'left':
      return verdictInWords(view);
  }
}

export function describeTable(view: CasinoView): string {
  const { hands, dealer, cardsLeft } = view;
  const describeHand = ({ total, cards, stake }: HandInView, at: number): string =>
    t('casino.spoken.hand', {
      name: handName(view, at),
      mine: totalInWords(total),
      cards: formatList(cards.map(cardName)),
      stake,
    });
  return sentences(
    ...hands.map(describeHand),
    hands.length > 1 && view.phase === 'player' && t('casino.spoken.active', { name: handName(view, view.active) }),
    dealer.length > 0 &&
      t('casino.spoken.dealer', { theirs: totalInWords(view.dealerTotal), cards: formatList(dealer.map(cardName)) }),
    verdictInWords(view),
    describeBank(view),
    `${describeGain(view.gain)}.`,
    `${t('blackjack.cardsLeft', { count: cardsLeft }, cardsLeft)}.`,
    view.shuffleIsDue && `${t('casino.shuffleDue')}.`,
  );
}

export function describeTurn({ phase, legalMoves, shuffleIsDue }: CasinoView): string | null {
  if (phase === 'betting') {
    return sentences(shuffleIsDue && `${t('casino.shuffleDue')}.`, t(`casino.spoken.${legalMoves[0]}`));
  }
  const extras = legalMoves.filter((move) => move === 'double' || move === 'split');
  return phase === 'player'
    ? sentences(t('blackjack.spoken.play'), ...extras.map((move) => t(`casino.spoken.${move}`)))
    : null;
}

export function describeMove(move: CasinoMove): string {
  if (move.type === 'bet') return t('casino.betOf', { chips: move.amount });
  if (move.type === 'leave') return t('blackjack.moves.leave');
  return move.type === 'refill' ? t('casino.refill') : playName(move.type);
}

export function describeAdvice({ choices, insight: { hand, shoe } }: Advice<CasinoGame>): string {
  const [best, next] = choices;
  if (!hand) {
    const bet = best.move.type === 'bet' && (best.move.amount > LEAST_BET ? 'more' : 'least');
    return sentences(shoe && describeEdge(shoe.edge), shoe && describeCounts(shoe), bet && t(`casino.advice.${bet}`));
  }
  return sentences(
    t('casino.advice.play', {
      best: describeMove(best.move),
      worth: describeChips(best.share),
      next: describeMove(next.move),
      nextWorth: describeChips(next.share),
    }),
    hand.overturned && t(`casino.advice.overturned.${hand.freshPlay}`),
    choices.some(({ move }) => move.type === 'split') && t('trainer.splitWorth'),
  );
}
