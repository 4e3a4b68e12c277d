/** Mixes that lie in a typed array: `count` chances from `first` on, `stride` cells apart. */
type Cells = Float32Array | Float64Array;

/** An average keeps traces of the early rounds. A choice this much rarer than the likeliest is such a trace. */
const TRACE = 0.05;

/** The choice that `fraction`, from 0 up to 1, falls on. */
export function drawFromMix(cells: Cells, first: number, stride: number, count: number, fraction: number): number {
  let drawn = 0;
  for (let at = 0, left = fraction; at < count && left >= 0; left -= cells[first + stride * at++]) {
    if (cells[first + stride * at] > 0) drawn = at;
  }
  return drawn;
}

/** Turns running sums into a mix without traces. Where nothing was summed, the mix stays as it is. */
export function settleMix(
  sums: Cells,
  firstSum: number,
  mix: Cells,
  first: number,
  stride: number,
  count: number,
): void {
  const span = stride * count;
  let most = 0;
  for (let at = 0; at < span; at += stride) most = Math.max(most, sums[firstSum + at]);
  if (most === 0) return;
  let total = 0;
  for (let at = 0; at < span; at += stride) {
    total += mix[first + at] = sums[firstSum + at] < TRACE * most ? 0 : sums[firstSum + at];
  }
  for (let at = 0; at < span; at += stride) mix[first + at] /= total;
}
