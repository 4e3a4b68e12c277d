import { CATEGORIES, REROLLS, type Category, type TurnScore } from '../model';
import { scoreDice } from '../scoring';
import { averageOverRolling, FIRST_ROLL, HANDFULS, maximizeOverKeeping } from './lattice';

/** A set of used categories, a bit for each. */
export type UsedSet = number;
export const USED_SETS = 1 << CATEGORIES.length;

export function usedSetOf(used: readonly Category[]): UsedSet {
  return used.reduce((set, category) => set | (1 << CATEGORIES.indexOf(category)), 0);
}

export interface Ending extends TurnScore {
  readonly usedAfter: UsedSet;
}

/** The few dozen ways in which a turn can end, and which of them each roll is. */
export interface Endings {
  readonly all: readonly Ending[];
  readonly ofRoll: Uint8Array;
}

function listEndings(set: UsedSet): Endings {
  const used = CATEGORIES.filter((_, bit) => set & (1 << bit));
  const all: Ending[] = [];
  const ofRoll = Uint8Array.from(HANDFULS.slice(FIRST_ROLL), (dice) => {
    const { category, points } = scoreDice(dice, used);
    const known = all.findIndex((ending) => ending.category === category && ending.points === points);
    if (known >= 0) return known;
    return all.push({ category, points, usedAfter: category ? set | usedSetOf([category]) : set }) - 1;
  });
  return { all, ofRoll };
}

const listed = new Array<Endings | undefined>(USED_SETS);

export function endingsOf(used: UsedSet): Endings {
  return (listed[used] ??= listEndings(used));
}

/** What a player wants, as the worth of each way to end the turn. The levels differ only in this. */
export type Goal = (ending: Ending) => number;

function setFinalValues(values: Float64Array, ofRoll: Uint8Array, worths: readonly number[]): void {
  for (let roll = 0; roll < ofRoll.length; roll++) values[FIRST_ROLL + roll] = worths[ofRoll[roll]];
}

function sweep(values: Float64Array, rolls: number): void {
  averageOverRolling(values);
  for (let roll = 1; roll < rolls; roll++) {
    maximizeOverKeeping(values);
    averageOverRolling(values);
  }
}

/** The value of keeping each handful with `rerolls` in hand, and then playing best for the goal. */
export function keepValues(used: UsedSet, rerolls: number, goal: Goal): Float64Array {
  const { all, ofRoll } = endingsOf(used);
  const worths = all.map(goal);
  const values = new Float64Array(HANDFULS.length);
  setFinalValues(values, ofRoll, worths);
  sweep(values, rerolls);
  // Keeping all five ends the turn, so it gives up any further reroll.
  setFinalValues(values, ofRoll, worths);
  return values;
}

const scratch = new Float64Array(HANDFULS.length);

/** The value of a whole turn, before its first roll. */
export function turnValue(used: UsedSet, goal: Goal): number {
  const { all, ofRoll } = endingsOf(used);
  // The goal may solve later turns in the same scratch space, so it is asked first.
  const worths = all.map(goal);
  setFinalValues(scratch, ofRoll, worths);
  sweep(scratch, 1 + REROLLS);
  return scratch[0];
}
