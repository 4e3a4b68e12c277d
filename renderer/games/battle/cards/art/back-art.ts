import type { Back } from '@shared/battle/campaign/seen';
import { around, disc, pointText, polygon, rays, star, times, type Point } from './paths';

/** A card's back, 200 by 280. Every cloth is dark, since the player's face-down cards show their values on it. */
export interface BackArt {
  readonly cloth: readonly [lit: string, dark: string];
  readonly metal: readonly [string, string, string];
  /** Fine lines over the cloth, and the flat shapes among them. */
  readonly weave: string;
  readonly inlay?: string;
  readonly thread: string;
  /** The panel behind the boss, and the sign on it. */
  readonly panel: string;
  readonly sign: string;
}

const CENTRE: Point = [100, 140];
const BRASS = ['#fbe7a6', '#c8983c', '#86591a'] as const;
const SILVER = ['#ffffff', '#b4c2d6', '#66748e'] as const;
const COPPER = ['#ffd9a8', '#e8803a', '#8e3c14'] as const;
const LOZENGE = 'M100 34L180 140L100 246L20 140Z';
const SWORD = [
  [0, -60],
  [7, -47],
  [4.5, -6],
  [13, -6],
  [10, -1],
  [3, -1],
  [3, 14],
  [5, 18],
  [0, 23],
] as const;

function sword(angle: number): string {
  const outline = [...SWORD, ...SWORD.toReversed().map(([x, y]) => [-x, y])];
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return polygon(...outline.map(([x, y]): Point => [100 + x * cos - y * sin, 156 + x * sin + y * cos]));
}

/** Covers the cloth in staggered rows. */
function tiled(width: number, height: number, draw: (at: Point) => string): string {
  const columns = Math.ceil(200 / width) + 1;
  return times(Math.ceil(280 / height) + 1, (row) =>
    times(columns, (column) => draw([(column - (row % 2) / 2) * width, row * height])),
  );
}

const LANES: BackArt = {
  cloth: ['#2b4a86', '#0d1630'],
  metal: BRASS,
  weave: times(24, (line) => `M${line * 20 - 280} 0l280 280M${line * 20} 0l-280 280`),
  thread: '#e9c877',
  panel: LOZENGE,
  sign: sword(-0.6) + sword(0.6) + sword(0),
};

/** It differs from each of the player's in weave as well as in colour. */
export const RIVAL_BACK: BackArt = {
  ...LANES,
  cloth: ['#8a2434', '#2a0a14'],
  weave: times(56, (ray) => polygon(around(CENTRE, 60, ray / 56), around(CENTRE, 180, ray / 56))),
};

export const BACK_ART: Readonly<Record<Back, BackArt>> = {
  lanes: LANES,
  tide: {
    cloth: ['#12707e', '#06242e'],
    metal: SILVER,
    weave: tiled(40, 20, (at) => `M${pointText(at)}m-20 0a20 20 0 0 1 40 0m-7 0a13 13 0 0 0-26 0m7 0a6 6 0 0 1 12 0`),
    thread: '#b4f4f0',
    panel: 'M100 30Q176 80 176 140T100 250Q24 200 24 140T100 30Z',
    sign: 'M62 160C74 156 74 106 108 106C124 106 134 118 130 130C124 120 108 122 108 136C108 152 128 160 138 156Q128 180 100 180T62 160Z',
  },
  road: {
    cloth: ['#27683a', '#0a2212'],
    metal: BRASS,
    weave: times(11, (ring) => disc(CENTRE, 66 + ring * 9)),
    inlay: star(CENTRE, 4, 190, 42),
    thread: '#dcec9c',
    panel: star(CENTRE, 8, 84, 56),
    sign: star(CENTRE, 8, 32, 15) + star(CENTRE, 4, 46, 11) + disc(CENTRE, 5),
  },
  crown: {
    cloth: ['#62309a', '#1c0c36'],
    metal: BRASS,
    weave: tiled(40, 28, (at) => `M${pointText(at)}m-20 0q16-8 20-28q4 20 20 28`),
    inlay: tiled(40, 28, (at) => star(at, 4, 9, 3.5)),
    thread: '#f4d47c',
    panel: 'M100 40Q130 66 168 62V160Q164 214 100 244Q36 214 32 160V62Q70 66 100 40Z',
    sign: `M72 158L64 120L86 138L100 110L114 138L136 120L128 158ZM72 162H128V170H72Z${disc([64, 118], 4)}${disc([100, 107], 5)}${disc([136, 118], 4)}`,
  },
  stars: {
    cloth: ['#262a74', '#06061c'],
    metal: SILVER,
    weave: disc(CENTRE, 98) + disc(CENTRE, 104) + disc(CENTRE, 136),
    inlay: times(90, (at) => star(around(CENTRE, 62 + at * 1.05, at * 0.382), 4, 3 + (at % 4) * 1.7, 1.4)),
    thread: '#ffffff',
    panel: times(10, (at) => star(around(CENTRE, 72, (at + 0.5) / 10), 5, 10, 4.5)),
    sign: star([100, 126], 5, 27, 12) + star([77, 158], 5, 16, 7) + star([123, 158], 5, 16, 7),
  },
  ember: {
    cloth: ['#3e3236', '#0a080a'],
    metal: COPPER,
    weave: tiled(28, 18, (at) => `M${pointText(at)}m-14 0q0 12 14 18q14-6 14-18`),
    inlay: rays(CENTRE, 190, 10, 0.16),
    thread: '#ff8a2a',
    panel: star(CENTRE, 14, 84, 62),
    sign: 'M100 178C68 176 66 148 80 128Q82 138 89 141C84 122 94 108 104 100C102 118 116 124 116 138Q122 134 123 126C136 150 130 176 100 178ZM100 172C112 170 114 158 100 144C86 158 88 170 100 172Z',
  },
  keeper: {
    cloth: ['#7a5416', '#241404'],
    metal: ['#fffbe4', '#f4cc5c', '#b07c1c'],
    weave: times(18, (at) => disc(around(CENTRE, 74, at / 18), 74)),
    thread: '#fff0b4',
    panel: star(CENTRE, 12, 84, 70),
    sign: times(6, (at) =>
      polygon(
        around(CENTRE, 8, at / 6),
        around(CENTRE, 28, (at - 0.4) / 6),
        around(CENTRE, 45, at / 6),
        around(CENTRE, 28, (at + 0.4) / 6),
      ),
    ),
  },
};
