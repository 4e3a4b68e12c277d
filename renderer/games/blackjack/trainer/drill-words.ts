import { formatNumber, t } from '@renderer/i18n';
import { ALL_CARDS, type PlayingCard } from '@shared/blackjack/cards';
import type { DrillAnswer, DrillQuestion, DrillVerdict } from '@shared/blackjack/casino/drills';
import { cardName, listCards } from '../cards/card-name';
import { playName } from '../table/words';
import { formatCount, shoeName } from './words';

const CARDS_A_SUIT = 13;

/** A hand is drilled by its values, and these are cards to draw it with: one suit for each place. */
export function cardsOf({ player, up }: Extract<DrillQuestion, { drill: 'strategy' }>): PlayingCard[] {
  return [...player, up].map((value, at) => ALL_CARDS[at * CARDS_A_SUIT + value - 1 + (value === 10 ? at + 1 : 0)]);
}

export function decksInWords(decks: number): string {
  return t('drills.decksLeft', { decks: formatNumber(decks, Number.isInteger(decks) ? 0 : 1) });
}

export function describeQuestion(question: DrillQuestion): string {
  if (question.drill === 'running') return t('drills.spoken.running', { cards: listCards(question.cards) });
  if (question.drill === 'true') {
    return t('drills.spoken.true', {
      count: formatCount(question.runningCount),
      left: decksInWords(question.decksLeft),
    });
  }
  const [first, second, up] = cardsOf(question);
  return t('drills.spoken.strategy', {
    cards: listCards([first, second]),
    up: cardName(up),
    shoe: shoeName(question.decks),
  });
}

const answerInWords = (answer: DrillAnswer): string =>
  typeof answer === 'number' ? formatCount(answer) : playName(answer);

export function explain({ question, answer, solution, isRight }: DrillVerdict): string {
  const blanks = { answer: answerInWords(answer), solution: answerInWords(solution) };
  if (question.drill === 'true') {
    const { runningCount, decksLeft } = question;
    const sum = {
      count: formatCount(runningCount),
      decks: formatNumber(decksLeft, 1),
      exact: formatCount(runningCount / decksLeft, 1),
    };
    return t(`drills.why.true.${isRight ? 'right' : 'wrong'}`, { ...blanks, ...sum });
  }
  if (isRight && answer !== solution) return t('drills.why.exception', blanks);
  return t(`drills.why.${question.drill}.${isRight ? 'right' : 'wrong'}`, blanks);
}
