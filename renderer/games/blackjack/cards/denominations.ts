export const CHIP_COLOURS: Readonly<Record<number, string>> = {
  5: '#b9791c',
  10: '#2563b8',
  20: '#1d7a45',
  50: '#b3262e',
  100: '#26262e',
  200: '#6b36a8',
};

const MOST_CHIPS = 32;

/** The fewest chips that make an amount or, `withChange`, some of every kind. A fortune is drawn in part. */
export function chipsFor(amount: number, withChange: boolean): number[] {
  const chips: number[] = [];
  let left = amount;
  for (const value of [200, 100, 50, 20, 10, 5]) {
    const change = withChange && value > 10 ? value : 0;
    while (left - change >= value && chips.length < MOST_CHIPS) {
      chips.push(value);
      left -= value;
    }
  }
  return chips;
}
