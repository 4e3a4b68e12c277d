import { t } from '@renderer/i18n';
import { formatList, formatPercent } from '@renderer/i18n/format';
import { ACE, VALUES } from '@shared/blackjack/cards';
import { DEALER_STAYS_AT, type HandTotal } from '@shared/blackjack/hand';
import {
  DEALER_ENDS,
  OUTCOME_OF_ENDING,
  type BlackjackInsight,
  type BlackjackView,
  type CountReason,
  type HandEnding,
} from '@shared/blackjack/model';
import type { BlackjackGame } from '@shared/blackjack/rules';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import { outcomeOfLead, type Outcome } from '@shared/core/terms';
import { cardName } from '../cards/card-name';

const ROUNDING = 1e-12;

export interface Verdict {
  readonly outcome: Outcome;
  readonly title: string;
  readonly reason: string;
}

export function totalInWords({ total, soft }: HandTotal): string {
  return soft ? t('blackjack.softTotal', { total }) : String(total);
}

function handVerdict(ending: HandEnding, { playerTotal, dealerTotal }: BlackjackView): Verdict {
  const outcome = OUTCOME_OF_ENDING[ending];
  return {
    outcome,
    title: t(`blackjack.results.${ending === 'blackjack' || ending === 'bust' ? ending : outcome}`),
    reason: t(`blackjack.endings.${ending}`, { mine: playerTotal.total, theirs: dealerTotal.total }),
  };
}

function sittingVerdict({ tally }: BlackjackView): Verdict {
  const outcome = outcomeOfLead(tally.win - tally.loss);
  return { outcome, title: t(`blackjack.sitting.${outcome}`), reason: t('blackjack.sitting.tally', tally) };
}

/** Of the hand or, once the player has left, of the sitting. */
export function verdictOf(view: BlackjackView): Verdict | null {
  if (view.phase === 'left') return sittingVerdict(view);
  return view.ending && handVerdict(view.ending, view);
}

function verdictInWords(view: BlackjackView): string | null {
  const verdict = verdictOf(view);
  return verdict && `${verdict.title}. ${verdict.reason}.`;
}

export function describeEvent({ event, view }: Frame<BlackjackGame>): string | null {
  const [mine, theirs] = [totalInWords(view.playerTotal), totalInWords(view.dealerTotal)];
  switch (event.type) {
    case 'shuffled':
      return t(view.handNumber === 0 ? 'blackjack.log.shuffled' : 'blackjack.log.reshuffled', {
        count: view.cardsLeft,
      });
    case 'hand-begun':
      return null;
    case 'dealt':
      // The four cards of the deal are told together, with the last of them.
      if (view.phase === 'dealing') return null;
      return t(`blackjack.log.drew.${event.to}`, { card: cardName(event.card), mine, theirs });
    case 'hole-dealt':
      return t('blackjack.log.dealt', {
        hand: view.handNumber,
        cards: formatList(view.player.map(cardName)),
        mine,
        up: cardName(view.dealer[0]),
      });
    case 'stayed':
      return t('blackjack.log.stayed', { mine });
    case 'hole-shown':
      return t('blackjack.log.holeShown', { card: cardName(view.dealer[1]), theirs });
    case 'settled':
    case 'left':
      return verdictInWords(view);
  }
}

export function describeTable(view: BlackjackView): string {
  const unseen = VALUES.map((value) =>
    t('blackjack.unseen.count', { value: t(`blackjack.values.${value}`), count: view.unseen[value - 1] }),
  );
  return [
    view.dealer.length > 0 &&
      t('blackjack.spoken.hands', {
        hand: view.handNumber,
        cards: formatList(view.player.map(cardName)),
        mine: totalInWords(view.playerTotal),
        dealer: formatList(view.dealer.map(cardName)),
        theirs: totalInWords(view.dealerTotal),
      }),
    verdictInWords(view),
    view.phase !== 'left' && `${t('blackjack.sitting.tally', view.tally)}.`,
    `${t('blackjack.cardsLeft', { count: view.cardsLeft }, view.cardsLeft)}.`,
    `${t('blackjack.unseen.title')}. ${unseen.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeTurn({ phase, legalMoves }: BlackjackView): string | null {
  if (phase === 'settled') return t('blackjack.spoken.next');
  return legalMoves.includes('hit') ? t('blackjack.spoken.play') : null;
}

function chanceThatStayWins({ dealer }: BlackjackInsight, total: number): number {
  return DEALER_ENDS.reduce((sum, end) => (end === 'bust' || Number(end) < total ? sum + dealer[end] : sum), 0);
}

function reasonFor({ choices: [best, other], insight }: Advice<BlackjackGame>, total: number): string {
  if (best.share - other.share < ROUNDING) return 'same';
  if (best.move.type === 'hit') return insight.bust === 0 ? 'freeHit' : 'hit';
  if (insight.bust === 0) return 'stayWithoutRisk';
  return total < DEALER_STAYS_AT ? 'stayLow' : 'stay';
}

function describeCount(count: CountReason): string {
  if (count.type !== 'hole') {
    const { type, group, left, unseen } = count;
    return t(`blackjack.advice.count.${type}`, { group: t(`blackjack.advice.groups.${group}`), left, unseen });
  }
  const { value } = count;
  return t(`blackjack.advice.count.${value === ACE ? 'holeAce' : 'hole'}`, { value });
}

export function describeAdvice(advice: Advice<BlackjackGame>, { playerTotal: { total } }: BlackjackView): string {
  const { insight } = advice;
  const reason = t(`blackjack.advice.${reasonFor(advice, total)}`, {
    total,
    bust: formatPercent(insight.bust),
    wins: formatPercent(chanceThatStayWins(insight, total)),
  });
  const overturned = insight.overturned && t(`blackjack.advice.overturned.${insight.freshPlay}`);
  return [reason, insight.count && describeCount(insight.count), overturned].filter(Boolean).join(' ');
}
