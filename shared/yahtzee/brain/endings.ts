import { CATEGORIES, type Category, type TurnScore } from '../model';
import { scoreDice } from '../scoring';
import { FIRST_ROLL, HANDFULS } from './lattice';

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
