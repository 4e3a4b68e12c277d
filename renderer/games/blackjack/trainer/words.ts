import { formatNumber, formatPercent, sentences, t } from '@renderer/i18n';
import { digitValue } from '@renderer/ui/keys';
import { ACE, ALL_CARDS, type PlayingCard } from '@shared/blackjack/cards';
import type { DrillAnswer, DrillQuestion, DrillVerdict } from '@shared/blackjack/casino/drills';
import type { Decks, ShoeReport } from '@shared/blackjack/casino/model';
import { cardName, listCards } from '../cards/card-name';
import { playName } from '../table/words';

export function valueName(value: number): string {
  return value === ACE ? 'A' : String(value);
}

export function shoeName(decks: Decks): string {
  return t('trainer.decks', { count: decks }, decks);
}

/** A count goes by its sign, which is therefore always written. */
export function formatCount(count: number, digits = 0): string {
  const size = formatNumber(Math.abs(count), digits);
  return size === formatNumber(0, digits) ? '0' : `${count > 0 ? '+' : '−'}${size}`;
}

export const holderOf = (edge: number): 'me' | 'house' => (edge > 0 ? 'me' : 'house');

export const formatEdge = (edge: number): string => formatPercent(Math.abs(edge), 2);

export function describeEdge(edge: number): string {
  return t(`trainer.edge.sentence.${holderOf(edge)}`, { edge: formatEdge(edge) });
}

export function describeCounts({ runningCount, trueCount }: ShoeReport): string {
  return t('trainer.counts', { running: formatCount(runningCount), exact: formatCount(trueCount, 1) });
}

/** Takes any kind of digit, plus and minus, and spaces around them. Null unless it is a small whole number. */
export function parseCount(typed: string): number | null {
  const [, sign, digits] = /^([+\p{Pd}−]?)(\p{Nd}{1,3})$/u.exec(typed.normalize('NFKC').replace(/\s/g, '')) ?? [];
  if (!digits) return null;
  const size = [...digits].reduce((number, digit) => 10 * number + digitValue(digit), 0);
  return sign && sign !== '+' && size > 0 ? -size : size;
}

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
  const cards = cardsOf(question);
  const [held, up] = [listCards(cards.slice(0, 2)), cardName(cards[2])];
  const split = question.player[0] === question.player[1] && t('casino.spoken.split');
  return sentences(t('drills.spoken.strategy', { cards: held, up, shoe: shoeName(question.decks) }), split);
}

const answerInWords = (answer: DrillAnswer): string =>
  typeof answer === 'number' ? formatCount(answer) : playName(answer);

export function explain({ question, answer, solution, isRight, exception }: DrillVerdict): string {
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
  if (exception) return t('drills.why.exception', { ...blanks, best: playName(exception) });
  return t(`drills.why.${question.drill}.${isRight ? 'right' : 'wrong'}`, blanks);
}
