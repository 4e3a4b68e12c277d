import type { CardType } from '@shared/battle/content/card';
import type { Random } from '@shared/core/random';
import { disc, pointText, polygon, star, times, type Point } from './paths';

const WIDTH = 200;
const BOTTOM = 280;

/** One band of scenery whose foot stands at `base` and which rises by up to `height`. */
type Band = (random: Random, base: number, height: number) => string;

function between(random: Random, low: number, high: number): number {
  return low + random.fraction() * (high - low);
}

/** Scenery is low in the middle, so that it frames the emblem. */
function valley(x: number): number {
  return 0.3 + 0.7 * Math.min(1, Math.abs(x - WIDTH / 2) / 85) ** 1.5;
}

/** The ground, with a shape about every `gap` along it. */
function row(random: Random, base: number, gap: number, draw: (x: number) => string): string {
  const shapes = times(Math.ceil(WIDTH / gap) + 1, (index) => draw(index * gap + between(random, -gap / 4, gap / 4)));
  return `M0 ${base}V${BOTTOM}H${WIDTH}V${base}Z${shapes}`;
}

/** Takes the right half of a symmetrical shape, from the foot up, as offsets from the middle of its foot. */
function mirrored([x, base]: Point, ...half: Point[]): string {
  const right = half.map(([out, up]): Point => [x + out, base - up]);
  const left = half.map(([out, up]): Point => [x - out, base - up]).reverse();
  return polygon(...right, ...left);
}

const volcanoes: Band = (random, base, height) =>
  row(random, base, 44, (x) => {
    const top = height * valley(x) * between(random, 0.75, 1.1);
    return mirrored([x, base + 1], [46, 0], [22, top * 0.42], [13, top * 0.7], [7, top], [3, top - 4]);
  });

const waves: Band = (random, base, height) =>
  row(random, base, 38, (x) => {
    const rise = height * valley(x) * between(random, 0.55, 0.75);
    const at = (out: number, up: number): string => pointText([x + out, base + 1 - up * rise]);
    return `M${at(30, 0)}C${at(4, 0.1)} ${at(0, 0.85)} ${at(20, 0.74)}C${at(8, 1.25)} ${at(-18, 0.9)} ${at(-36, 0)}Z`;
  });

const clouds: Band = (random, base, height) =>
  row(random, base, 19, (x) => {
    const rise = height * (valley(x) - 0.25) * between(random, 0.6, 0.9);
    return disc([x, base - rise], between(random, 11, 18)) + disc([x, base - rise / 2 + 6], 19);
  });

const crags: Band = (random, base, height) =>
  row(random, base, 21, (x) => {
    const top = base - height * valley(x) * between(random, 0.6, 1.15);
    const lean = between(random, -6, 6);
    return polygon(
      [x + 15, base + 1],
      [x + 10 + lean, top + between(random, 4, 14)],
      [x + lean, top],
      [x - 10 + lean, top + between(random, 2, 10)],
      [x - 15, base + 1],
    );
  });

const firs: Band = (random, base, height) =>
  row(random, base, 18, (x) => {
    const top = height * valley(x) * between(random, 0.85, 1.35);
    const boughs = [0, 1, 2, 3].flatMap((level): Point[] => [
      [15 - level * 3, (top * level) / 4.4],
      [7 - level * 1.7, (top * (level + 1)) / 4.2],
    ]);
    return mirrored([x, base + 1], ...boughs, [0, top * 1.08]);
  });

const spires: Band = (random, base, height) =>
  row(random, base, 17, (x) => {
    const top = height * valley(x) * between(random, 0.6, 1.3);
    const half = between(random, 4, 8);
    return mirrored(
      [x, base + 1],
      [12, 0],
      [12, top * 0.2],
      [half, top * 0.3],
      [half, top * 0.66],
      [half + 2.5, top * 0.66],
      [1, top * 0.92],
      [0, top * 1.1],
    );
  });

export const BANDS: Readonly<Record<CardType, Band>> = {
  ember: volcanoes,
  tide: waves,
  gale: clouds,
  stone: crags,
  grove: firs,
  dusk: spires,
};

const MOTES: Readonly<Record<CardType, (at: Point, size: number) => string>> = {
  ember: ([x, y], size) => polygon([x, y - size * 1.6], [x + size * 0.6, y], [x, y + size * 0.7], [x - size * 0.6, y]),
  tide: (at, size) => disc(at, size),
  gale: (at, size) =>
    `M${pointText(at)}q${pointText([size * 4, -size * 2])} ${pointText([size * 9, -size])}q${pointText([-size * 5, -size * 0.3])} ${pointText([-size * 9, size])}Z`,
  stone: (at, size) => star(at, 3, size * 1.2, size * 0.8),
  grove: (at, size) =>
    `M${pointText(at)}q${pointText([0, -size * 2.4])} ${pointText([size * 2.6, -size * 2.4])}q${pointText([0, size * 2.4])} ${pointText([-size * 2.6, size * 2.4])}Z`,
  dusk: (at, size) => star(at, 4, size * 1.7, size * 0.4),
};

/** What drifts in a type's air: sparks, bubbles, gusts, chips, leaves or stars. */
export function motes(type: CardType, random: Random): string {
  return times(22, () => MOTES[type]([between(random, 8, 192), between(random, 40, 170)], between(random, 0.9, 2.8)));
}
