import { REROLLS } from '../model';
import { endingsOf, type Ending, type UsedSet } from './endings';
import { averageOverRolling, FIRST_ROLL, HANDFULS, maximizeOverKeeping } from './lattice';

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
