export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

export const meanOf = (values: readonly number[]): number => sumOf(values) / values.length;

/** A sum of chances that should be 0 or 1 can miss it by this much. */
const ROUNDING = 1e-12;

/** Which end a fraction would be rounded to without being there, when `step` is the least that can be shown. */
export function falseCertainty(fraction: number, step: number): 0 | 1 | null {
  if (fraction > ROUNDING && fraction < step / 2) return 0;
  return fraction < 1 - ROUNDING && fraction >= 1 - step / 2 - ROUNDING ? 1 : null;
}

/** For where only a number will do. It is 0 or 100 only if the fraction is. */
export function wholePercent(fraction: number): number {
  const end = falseCertainty(fraction, 0.01);
  if (end === null) return Math.round(100 * fraction);
  return end === 0 ? 1 : 99;
}
