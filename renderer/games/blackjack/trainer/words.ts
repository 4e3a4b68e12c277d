import { formatNumber, formatPercent, t } from '@renderer/i18n';
import { digitValue } from '@renderer/ui/keys';
import { ACE } from '@shared/blackjack/cards';
import type { Decks, ShoeReport } from '@shared/blackjack/casino/model';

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
