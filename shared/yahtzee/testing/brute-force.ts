import { SHARE } from '../../core/terms';
import { FACES, PLACES, type YahtzeeMove, type YahtzeeTable } from '../model';
import { sideToMove } from '../rules';
import { reroll } from './games';

export const ALL_PLACES = Array.from({ length: 32 }, (_, bits) => PLACES.filter((place) => bits & (1 << place)));

const rollsByCount: number[][][] = [[[]]];

/** Every ordered outcome of rolling this many dice. */
export function rollsOf(count: number): number[][] {
  return (rollsByCount[count] ??= rollsOf(count - 1).flatMap((faces) => FACES.map((face) => [...faces, face])));
}

/** The computer's share after a move in the game's last turn, by playing every roll through the real rules. */
export function lastTurnShare(table: YahtzeeTable, move: YahtzeeMove, known = new Map<string, number>()): number {
  if (move.type !== 'reroll') throw new Error('expected a reroll');
  const kept = table.dice!.filter((_, place) => !move.places.includes(place)).sort();
  const key = `${table.rerolls} ${kept.join('')}`;
  if (!known.has(key)) {
    const rolls = rollsOf(move.places.length);
    const total = rolls.reduce((sum, faces) => sum + bestShare(reroll(table, move.places, faces), known), 0);
    known.set(key, total / rolls.length);
  }
  return known.get(key)!;
}

function bestShare(table: YahtzeeTable, known: Map<string, number>): number {
  if (!sideToMove(table)) return 1 - SHARE[table.outcome!];
  const key = `best ${table.dice!.toSorted().join('')}`;
  if (!known.has(key)) {
    known.set(key, Math.max(...ALL_PLACES.map((places) => lastTurnShare(table, { type: 'reroll', places }, known))));
  }
  return known.get(key)!;
}
