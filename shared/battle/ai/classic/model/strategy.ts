import { sumOf } from '../../../../core/numbers';
import { seenIn, type Placement, type Position, type Step } from './position';
import { THEM, type Decks } from './seats';
import type { Stage } from './stage';

export function normalised(weights: readonly number[]): number[] {
  const total = sumOf(weights);
  return weights.map((weight) => weight / total);
}

/** Drops the choices that are less than `least` times as likely as the likeliest. */
export function withoutLongShots(weights: readonly number[], least: number): number[] {
  const floor = Math.max(...weights) * least;
  return normalised(weights.map((weight) => (weight < floor ? 0 : weight)));
}

/** Close to exp(-x), in operations that round alike on every computer. */
export function decay(x: number): number {
  let weight = 1 / (1 + x / 16);
  for (let squaring = 0; squaring < 4; squaring++) weight *= weight;
  return weight;
}

const LONG_SHOT = 0.02;

/** Favours high scores: each `spread` below the best makes a choice nearly three times rarer. */
export function favouring(scores: readonly number[], spread: number): number[] {
  // In plain loops, since the coach asks this of every position that a rival could reach.
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = Math.max(best, scores[at]);
  const weights = scores.slice();
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    const weight = decay((best - scores[at]) / spread);
    total += weights[at] = weight < LONG_SHOT ? 0 : weight;
  }
  for (let at = 0; at < weights.length; at++) weights[at] /= total;
  return weights;
}

/** How many of `count` evenly spaced draws fall on each chance. */
export function drawsOn(chances: readonly number[], count: number): number[] {
  let reached = 0;
  return chances.map((chance) => {
    const before = Math.round(reached * count);
    reached += chance;
    return Math.round(reached * count) - before;
  });
}

/** One level of play. `effort` scales the work of the levels that search: 1 is the app's. */
export interface Strategy {
  /** A chance for each of `options`, the lineups of my hand. */
  lineupChances(decks: Decks, options: readonly Placement[], effort: number): number[];
  /** A chance for each of the stage's moves. */
  attackChances(position: Position, effort: number): number[];
}

/** A score for each of a stage's moves. Of `lineup`, only the standing cards count. */
export type AttackScorer = (stage: Stage, lineup: Placement) => number[];

/**
 * A level that scores its choices and favours the high ones. Its attacks depend on the cards that stand and those that
 * it has seen, never on how they came to be seen, which is what makes the best reply to it cheap.
 */
export interface Habits {
  /** This much below the best score, a choice is nearly three times rarer. */
  readonly spread: { readonly lineup: number; readonly attack: number };
  lineupScores(decks: Decks, options: readonly Placement[], effort: number): number[];
  /** In two steps, so that work is shared within a match-up, and among the turns with the same cards `seen`. */
  attackScorers(decks: Decks, effort: number): (seen: Placement) => AttackScorer;
}

/** The level that plays by these habits. The coach reads the very same ones. */
export function habitual(habits: Habits): Strategy & Habits {
  return {
    ...habits,
    lineupChances: (decks, options, effort) =>
      favouring(habits.lineupScores(decks, options, effort), habits.spread.lineup),
    attackChances: ({ decks, lineup, steps, stage }, effort) =>
      favouring(habits.attackScorers(decks, effort)(seenIn(steps, THEM))(stage, lineup), habits.spread.attack),
  };
}

/** The lineups that the rival could hold, with chances that sum to 1. */
export interface Belief {
  readonly placements: readonly Placement[];
  readonly chances: ArrayLike<number>;
}

/** How the other side plays one match-up. Steps and stages are as I see them: it sits at `THEM`. */
export interface Rival {
  /** Never empty, even after a move that it would not have made. Without steps, how it places over all its hands. */
  beliefAt(steps: readonly Step[]): Belief;
  /** On its turn: a row for each of `placements`, with a chance for each of the stage's moves. */
  attackChances(steps: readonly Step[], stage: Stage, placements: readonly Placement[]): ArrayLike<number>;
  /** At a plain stage it makes no mistake, so there it need not be asked. */
  readonly solvesEndings: boolean;
}
