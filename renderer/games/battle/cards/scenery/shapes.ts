import { disc, pointText, polygon, star, times, type Point } from '../art/paths';

/** Path data for a table's scenery. x is 0 in the middle of the table, and a unit is about a tenth of a rem. */

export const SCENE = { reach: 640, height: 420 } as const;
const FLOOR = SCENE.height;

/** The same from 0 to 1 for the same numbers, so that a scattering is the same in every battle. */
function jitter(index: number, salt = 0): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** Repeats a shape across the table, with one in the middle. */
export function along(pitch: number, draw: (x: number, index: number) => string): string {
  const half = Math.ceil(SCENE.reach / pitch);
  return times(2 * half + 1, (index) => draw((index - half) * pitch, index));
}

/** Repeats a shape that is written in relative commands. */
export function row(pitch: number, y: number, shape: string, shift = 0): string {
  return along(pitch, (x) => `M${pointText([x + shift, y])}${shape}`);
}

/** Covers the table, with every other row shifted as in brickwork. */
export function tiled(width: number, height: number, shape: string): string {
  return times(Math.ceil(FLOOR / height) + 1, (at) => row(width, at * height, shape, ((at % 2) * width) / 2));
}

function scattered(count: number, draw: (at: Point, size: number) => string): string {
  return times(count, (at) => draw([(jitter(at) * 2 - 1) * SCENE.reach, jitter(at, 1) * FLOOR], jitter(at, 2)));
}

export const motes = (count: number): string => scattered(count, (at, size) => disc(at, 0.7 + size * 1.6));
export const stars = (count: number): string => scattered(count, (at, size) => star(at, 4, 2 + size * 5, 0.9));

export function rings(centre: Point, ...radii: number[]): string {
  return radii.map((radius) => disc(centre, radius)).join('');
}

export function waves(y: number, length: number, shift = 0): string {
  const crest = `q${length / 2} ${length / 2.6} ${length} 0`;
  return `M${-SCENE.reach - length * 2 + shift} ${FLOOR}V${y}${along(length, () => crest)}${crest}V${FLOOR}Z`;
}

export function pines(pitch: number, height: number, salt: number): string {
  return along(pitch, (x, index) => {
    const tall = height * (0.6 + 0.4 * jitter(index, salt));
    const trunk = x + jitter(index, salt + 1) * pitch * 0.6;
    return times(4, (tier) => {
      const [top, half] = [FLOOR - tall * (1 - tier * 0.2), tall * (0.1 + tier * 0.05)];
      const foot = top + tall * (0.26 + tier * 0.05);
      return polygon([trunk, top], [trunk + half, foot], [trunk - half, foot]);
    });
  });
}

export function flames(pitch: number, height: number, salt: number): string {
  return along(pitch, (x, index) => {
    const tall = Math.round(height * (0.35 + 0.65 * jitter(index, salt)));
    const rise = `c${-pitch / 2} ${-tall / 2} ${pitch} ${-tall / 2} ${pitch * 0.7} ${-tall}`;
    return `M${x} ${FLOOR}${rise}c${pitch} ${tall / 2} ${pitch} ${tall / 1.5} ${pitch * 0.8} ${tall}z`;
  });
}

/** A wall with pointed arches cut in it, which spring at `y`. */
export function arcade(pitch: number, y: number): string {
  const [half, pier] = [pitch / 2, 9];
  const span = half - pier;
  const arch = `q0 ${-span} ${-span} ${-span * 1.35}q${-span} ${span * 0.35} ${-span} ${span * 1.35}`;
  return row(pitch, 0, `h${pitch + 0.5}V${FLOOR}h${-pier - 0.5}V${y}${arch}V${FLOOR}h${-pier}z`, -half);
}

const BOTTLES = [
  'v-16l4-4v-7h5v7l4 4v16z',
  'l7-17v-9h5v9l7 17z',
  'm5 0a9 9 0 0 1 1.5-17v-9h5v9a9 9 0 0 1 1.5 17z',
  'v-12h2v-3h11v3h2v12z',
  'v-22l2.5-3v-7h3v7l2.5 3v22z',
];

/** A shelf at `y`, and the share of its places that hold a bottle. */
export function bottles(y: number, share: number, salt: number): string {
  return along(23, (x, index) =>
    jitter(index, y) < share ? `M${x} ${y}${BOTTLES[Math.floor(jitter(index, y + salt) * BOTTLES.length)]}` : '',
  );
}

export function band(y: number, height: number): string {
  return `M${-SCENE.reach} ${y}h${2 * SCENE.reach}v${height}H${-SCENE.reach}z`;
}

/** The same shape on both sides of the table. */
export function pair(x: number, y: number, shape: string): string {
  return `M${-x} ${y}${shape}M${x} ${y}${shape}`;
}
