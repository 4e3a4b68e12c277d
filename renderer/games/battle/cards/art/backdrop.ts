import type { SVGAttributes } from 'vue';
import type { CardType, CatalogCard, Tier } from '@shared/battle/content/card';
import { Random, seedFromText } from '@shared/core/random';
import { BANDS, motes } from './landscapes';
import { around, disc, pointText, rays, star, times, type Point } from './paths';

export interface Backdrop {
  /** From the glow behind the emblem out to the corners. */
  readonly sky: readonly [string, string, string];
  /** Paths, from the halo at the back to the nearest scenery. */
  readonly layers: readonly SVGAttributes[];
  readonly emblem: { readonly top: string; readonly bottom: string; readonly outline: string };
  readonly banner: string;
  readonly panel: string;
}

/** OKLCH hues of a type's shadows and of its light. */
const PALETTES: Readonly<Record<CardType, { shade: number; light: number; chroma: number }>> = {
  ember: { shade: 22, light: 62, chroma: 0.19 },
  tide: { shade: 260, light: 222, chroma: 0.15 },
  gale: { shade: 212, light: 178, chroma: 0.085 },
  stone: { shade: 58, light: 84, chroma: 0.06 },
  grove: { shade: 156, light: 124, chroma: 0.15 },
  dusk: { shade: 296, light: 332, chroma: 0.16 },
};

const CENTRE: Point = [100, 112];

/** Each tier has its own figure in the sky, grander as it rises. */
const HALOS: Readonly<Record<Tier, string>> = {
  1: disc(CENTRE, 62),
  2: times(7, (ring) => disc(CENTRE, 52 + ring * 11)),
  3: times(5, (ring) => star(CENTRE, 2, 74 + ring * 15, 74 + ring * 15)),
  4: rays(CENTRE, 190, 14),
  5:
    star(CENTRE, 16, 128, 66) +
    disc(CENTRE, 62) +
    disc(CENTRE, 58) +
    times(16, (ray) => `M${pointText(around(CENTRE, 76, (ray + 0.5) / 16))}l2 3l-2 3l-2-3Z`),
};

/** `place` sets apart the cards of one type and tier: they take turns at night and day, and each pair has its own hue. */
export function paintBackdrop({ id, type, tier }: CatalogCard, place: number): Backdrop {
  const daylight = place % 2 === 1;
  const random = new Random(seedFromText(id));
  const { shade, light, chroma } = PALETTES[type];
  const drift = [-12, 8, -4, 14, 0][tier - 1] * (daylight ? 1 : -1) + 20 * Math.floor(place / 2);
  const tone = (lightness: number, vividness: number, lit: number): string =>
    `oklch(${lightness} ${(chroma * vividness).toFixed(3)} ${shade + (light - shade) * lit + drift})`;
  const band = (base: number, height: number, fill: string): SVGAttributes => ({
    d: BANDS[type](random, base, height),
    fill,
  });
  const halo = tone(daylight ? 0.99 : 0.86, 0.5, 1.1);
  const depths = daylight ? [0.62, 0.47, 0.3] : [0.38, 0.28, 0.19];

  return {
    sky: daylight
      ? [tone(0.97, 0.35, 1.3), tone(0.82, 0.9, 0.9), tone(0.56, 1, 0.1)]
      : [tone(0.62, 1.05, 0.8), tone(0.38, 0.9, 0.2), tone(0.18, 0.45, 0)],
    layers: [
      { d: HALOS[tier], fill: halo, 'fill-opacity': daylight ? 0.42 : 0.2, 'fill-rule': 'evenodd' },
      band(166, 78, tone(depths[0], 0.9, 0.35)),
      { d: motes(type, random), fill: tone(0.96, 0.5, 1.2), 'fill-opacity': 0.75 },
      band(180, 58, tone(depths[1], 0.8, 0.15)),
      band(196, 44, tone(depths[2], 0.55, 0)),
    ],
    emblem: daylight
      ? { top: tone(0.36, 0.75, 0), bottom: tone(0.15, 0.35, 0), outline: tone(0.98, 0.2, 1.3) }
      : { top: tone(0.99, 0.1, 1.3), bottom: tone(0.82, 0.85, 1.2), outline: tone(0.13, 0.25, 0) },
    banner: tone(0.33, 0.7, 0.05),
    panel: tone(0.17, 0.25, 0),
  };
}
