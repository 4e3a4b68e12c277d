import { formatPercent, sentences, t } from '@renderer/i18n';
import { ACE, OUTCOME_OF_ENDING, VALUES } from '@shared/blackjack/cards';
import type { BlackjackView, CountReason } from '@shared/blackjack/classic/model';
import type { BlackjackGame } from '@shared/blackjack/classic/rules';
import type { Advice } from '@shared/core/brain';
import { outcomeOfLead } from '@shared/core/terms';
import { listCards } from '../cards/card-name';
import { totalInWords, verdictInWords, type Verdict } from '../table/words';

const ROUNDING = 1e-12;

/** Of the hand or, once the player has left, of the sitting. */
export function verdictOf({ phase, ending, tally, playerTotal, dealerTotal }: BlackjackView): Verdict | null {
  if (phase === 'left') {
    const outcome = outcomeOfLead(tally.win - tally.loss);
    return { outcome, title: t(`blackjack.sitting.${outcome}`), reason: t('blackjack.sitting.tally', tally) };
  }
  if (!ending) return null;
  const outcome = OUTCOME_OF_ENDING[ending];
  return {
    outcome,
    title: t(`blackjack.results.${ending === 'blackjack' || ending === 'bust' ? ending : outcome}`),
    reason: t(`blackjack.endings.${ending}`, { mine: playerTotal.total, theirs: dealerTotal.total }),
  };
}

export function describeTable(view: BlackjackView): string {
  const unseen = VALUES.map((value) =>
    t('blackjack.unseen.count', { value: t(`blackjack.values.${value}`), count: view.unseen[value - 1] }),
  );
  return sentences(
    view.dealer.length > 0 &&
      t('blackjack.spoken.hands', {
        hand: view.handNumber,
        cards: listCards(view.player),
        mine: totalInWords(view.playerTotal),
        dealer: listCards(view.dealer),
        theirs: totalInWords(view.dealerTotal),
      }),
    verdictInWords(verdictOf(view)),
    view.phase !== 'left' && `${t('blackjack.sitting.tally', view.tally)}.`,
    `${t('blackjack.cardsLeft', { count: view.cardsLeft }, view.cardsLeft)}.`,
    `${t('blackjack.unseen.title')}. ${unseen.join('; ')}.`,
  );
}

export function describeTurn({ phase, legalMoves }: BlackjackView): string | null {
  if (phase === 'settled') return t('blackjack.spoken.next');
  return legalMoves.includes('hit') ? t('blackjack.spoken.play') : null;
}

function describeCount(count: CountReason): string {
  if (count.type !== 'hole') {
    const { type, group, left, unseen } = count;
    return t(`blackjack.advice.count.${type}`, { group: t(`blackjack.advice.groups.${group}`), left, unseen });
  }
  const { value } = count;
  return t(`blackjack.advice.count.${value === ACE ? 'holeAce' : 'hole'}`, { value });
}

function describeChoices([best, other]: Advice<BlackjackGame>['choices']): string {
  if (best.share - other.share < ROUNDING) return t('blackjack.advice.same');
  const digits = formatPercent(best.share) === formatPercent(other.share) ? 2 : 0;
  return t('blackjack.advice.compare', {
    best: t(`blackjack.moves.${best.move.type}`),
    share: formatPercent(best.share, digits),
    other: t(`blackjack.moves.${other.move.type}`),
    otherShare: formatPercent(other.share, digits),
  });
}

export function describeAdvice({ choices, insight }: Advice<BlackjackGame>): string {
  const risks = { bust: formatPercent(insight.bust), dealer: formatPercent(insight.dealer.bust) };
  return sentences(
    describeChoices(choices),
    // Where the count has something to say, that is the news, and the board shows the risks.
    insight.count ? describeCount(insight.count) : t(`blackjack.advice.${insight.bust > 0 ? 'risk' : 'noRisk'}`, risks),
    insight.overturned && t(`blackjack.advice.overturned.${insight.freshPlay}`),
  );
}
