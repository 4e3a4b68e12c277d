export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

export const meanOf = (values: readonly number[]): number => sumOf(values) / values.length;
