import { ACE, ALL_CARDS, FULL_PILE, sizeOf, TEN, totalOfValues, VALUES, type Pile } from '../cards';
import type { ChartRow, Decks } from './model';

export function fullShoe(decks: Decks): Pile {
  return FULL_PILE.map((count) => count * decks);
}

/** What a card adds to the Hi-Lo count. */
export function hiLoOf(value: number): number {
  if (value === ACE || value === TEN) return -1;
  return value <= 6 ? 1 : 0;
}

/** A full shoe counts to zero, so the cards that are gone count to the opposite of those that are left. */
export function countsOf(shoe: Pile): { runningCount: number; trueCount: number } {
  const runningCount = VALUES.reduce((count, value) => count - hiLoOf(value) * shoe[value - 1], 0);
  return { runningCount, trueCount: (runningCount * ALL_CARDS.length) / sizeOf(shoe) };
}

/** Where a chart lists these first two cards. */
export function rowOf(hand: readonly number[]): Pick<ChartRow, 'part' | 'value'> {
  if (hand[0] === hand[1]) return { part: 'pair', value: hand[0] };
  const { total, soft } = totalOfValues(hand);
  return { part: soft ? 'soft' : 'hard', value: total };
}

/** Every first two cards that leave a choice, lower card first. */
export const FIRST_HANDS: readonly (readonly [number, number])[] = VALUES.flatMap((low) =>
  VALUES.filter((high) => high >= low && !(low === ACE && high === TEN)).map((high) => [low, high] as const),
);
