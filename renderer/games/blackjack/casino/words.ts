import { formatNumber, sentences, t } from '@renderer/i18n';
import { describeChips } from '@renderer/play/words';
import { LEAST_BET, type CasinoMove, type CasinoView, type HandInView } from '@shared/blackjack/casino/model';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import type { Advice } from '@shared/core/brain';
import { outcomeOfLead } from '@shared/core/terms';
import { listCards } from '../cards/card-name';
import { playName, totalInWords, verdictInWords, type Verdict } from '../table/words';
import { describeCounts, describeEdge } from '../trainer/words';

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

export const describeBank = ({ bank }: CasinoView): string => t('casino.log.bank', { bank: formatNumber(bank) });

export function describeTable(view: CasinoView): string {
  const { hands, dealer, cardsLeft } = view;
  const describeHand = ({ total, cards, stake }: HandInView, at: number): string =>
    t('casino.spoken.hand', { name: handName(view, at), mine: totalInWords(total), cards: listCards(cards), stake });
  return sentences(
    ...hands.map(describeHand),
    hands.length > 1 && view.phase === 'player' && t('casino.spoken.active', { name: handName(view, view.active) }),
    dealer.length > 0 &&
      t('casino.spoken.dealer', { theirs: totalInWords(view.dealerTotal), cards: listCards(dealer) }),
    verdictInWords(verdictOf(view)),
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
    const chips = best.move.type === 'bet' && best.move.amount;
    const bet = chips && t(`casino.advice.${chips > LEAST_BET ? 'more' : 'least'}`, { chips });
    return sentences(shoe && describeEdge(shoe.edge), shoe && describeCounts(shoe), bet || null);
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
