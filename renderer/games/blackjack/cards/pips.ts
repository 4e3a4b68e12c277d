import type { Rank, Suit } from '@shared/blackjack/cards';

/** Each suit's outline, about 100 units tall and centred on the origin. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: 'M0-50C-12-28-44-12-44 11c0 23 28 29 40 8-1 14-6 24-15 31h38C10 43 5 33 4 19c12 21 40 15 40-8C44-12 12-28 0-50Z',
  H: 'M0 48C-10 26-46 4-46-22c0-30 38-34 46-4 8-30 46-26 46 4C46 4 10 26 0 48Z',
  D: 'M0-52Q16-23 40 0 16 23 0 52-16 23-40 0-16-23 0-52Z',
  C: 'M-10-8A22 22 0 1 1 10-8 22 22 0 1 1 4 16c1 16 6 27 15 34h-38c9-7 14-18 15-34A22 22 0 1 1-10-8Z',
};

interface Pip {
  readonly x: number;
  readonly y: number;
}

const COLUMN = 44;
const TOP = 112;

function sides(...heights: number[]): Pip[] {
  return heights.flatMap((height) => [-COLUMN, COLUMN].map((x) => ({ x, y: height * TOP })));
}

function middle(...heights: number[]): Pip[] {
  return heights.map((height) => ({ x: 0, y: height * TOP }));
}

/** The traditional layouts, from the centre of the card. Pips below it are drawn upside down. */
export const PIP_LAYOUTS: Readonly<Partial<Record<Rank, readonly Pip[]>>> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-1 / 2)],
  8: [...sides(-1, 0, 1), ...middle(-1 / 2, 1 / 2)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};
