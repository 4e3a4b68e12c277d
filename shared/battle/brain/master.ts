import type { Card } from '../card';
import { deepOpening, quickOpening, solutionAt } from './equilibrium/solve';
import { lookaheadAttackShares } from './lookahead';
import type { Placement, Position } from './model/position';
import type { Pair } from './model/stage';
import type { Strategy } from './strategy';
import { decay, normalised, withoutLongShots } from './model/weights';

/** An average strategy keeps traces of its early rounds. Choices this much rarer than the likeliest are such traces. */
const TRACE = { complete: 0.005, rough: 0.02 };
/** In share. Where the solution is an approximation, a choice that is this much worse than the best is played less. */
const TOLERANCE = { lineup: 0.01, attack: 0.02 };
/** Lets a clearly better choice win through even where a short solution never found it. */
const LEAST_CHANCE = 0.002;
const ROUNDING = 1e-9;

function handOf(options: readonly Placement[]): number[] {
  return [...new Set(options.flat())];
}

/** Shifts a mix toward the choices that do best against the rival's side of the solution. */
function sharpened(chances: readonly number[], shares: readonly number[], tolerance: number): number[] {
  const best = Math.max(...shares);
  return chances.map((chance, at) => (chance + LEAST_CHANCE) * decay((best - shares[at]) / tolerance));
}

/** Plays an equilibrium: it mixes its lineups and attacks, and reads the rival's choices. */
export const master: Strategy = {
  lineupChances(decks, options, effort) {
    const solution = deepOpening(decks, handOf(options), effort);
    const chances = solution.lineupStrategy(options);
    if (solution.complete) return withoutLongShots(chances, TRACE.complete);
    return withoutLongShots(sharpened(chances, solution.lineupShares(options), TOLERANCE.lineup), TRACE.rough);
  },

  attackChances(position, effort) {
    const { steps, stage, lineup } = position;
    if (stage.plain) {
      const shares = lookaheadAttackShares(position, 1);
      const best = Math.max(...shares);
      return normalised(shares.map((share) => Number(share > best - ROUNDING)));
    }
    const solution = solutionAt(quickOpening(position, effort), position, effort);
    const chances = solution.strategyAt(steps, stage, lineup);
    if (solution.complete) return withoutLongShots(chances, TRACE.complete);
    return withoutLongShots(
      sharpened(chances, solution.attackShares(steps, stage, lineup), TOLERANCE.attack),
      TRACE.rough,
    );
  },
};

function clamped(share: number): number {
  return Math.min(1, Math.max(0, share));
}

/** My share with each lineup of my hand, against a master and with my best play after it. */
export function lineupShares(decks: Pair<readonly Card[]>, options: readonly Placement[]): number[] {
  return deepOpening(decks, handOf(options), 1).lineupShares(options).map(clamped);
}

/** My share after each attack, from the same solution as `lineupShares`, so that a review holds together. */
export function attackShares(position: Position, hand: readonly number[]): number[] {
  const { decks, steps, stage, lineup } = position;
  if (stage.plain) return lookaheadAttackShares(position, 1);
  return solutionAt(deepOpening(decks, hand, 1), position, 1)
    .attackShares(steps, stage, lineup)
    .map(clamped);
}
