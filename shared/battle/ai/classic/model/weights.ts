import { sumOf } from '../../../../core/sum';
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
