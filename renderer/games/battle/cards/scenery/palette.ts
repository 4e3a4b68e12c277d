/** In HSL: degrees, and 0 to 1. How light it is depends on its use. */
export type Dye = readonly [hue: number, saturation: number];

export interface Dyes {
  readonly cloth: Dye;
  /** The light that falls on the cloth at night, and by day. */
  readonly lamp: Dye;
  readonly sun: Dye;
  /** The ornament's second colour. */
  readonly thread: Dye;
  readonly rim: Dye;
}

/** The dark theme and the light. */
export const HOURS = ['night', 'day'] as const;
type Hour = (typeof HOURS)[number];

/** What the ornament under the text may be painted in. */
export type Tone = 'felt-dark' | 'felt-light' | 'thread' | 'light';

/** Relative luminance. Text keeps its contrast on anything this dark, and so on any blend of such colours. */
const BRIGHTEST = 0.078;

/** A lighter cloth of the same saturation would glare. */
const DAYLIGHT = 0.82;

function channelsOf([hue, saturation]: Dye, lightness: number): number[] {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((offset) => {
    const sector = (offset + hue / 30) % 12;
    return lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
  });
}

export function luminanceOf(channels: readonly number[]): number {
  const [red, green, blue] = channels.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The dye at that luminance. A yellow and a blue of the same HSL lightness are far apart in it. */
function shade(dye: Dye, luminance: number): string {
  let lightness = 0;
  for (let step = 0.5; step > 0.001; step /= 2) {
    if (luminanceOf(channelsOf(dye, lightness + step)) <= luminance) lightness += step;
  }
  const hex = channelsOf(dye, lightness).map((part) => `0${Math.floor(part * 255).toString(16)}`.slice(-2));
  return `#${hex.join('')}`;
}

/** By the names of the tokens that they stand in for. */
export function paletteOf({ cloth, lamp, sun, thread, rim }: Dyes, hour: Hour): Record<string, string> {
  const at = (dye: Dye, night: number, day: number): string =>
    hour === 'day' ? shade([dye[0], dye[1] * DAYLIGHT], day) : shade(dye, night);
  const muted: Dye = [cloth[0], cloth[1] * 0.7];
  return {
    'felt-dark': at(cloth, 0.004, 0.018),
    felt: at(cloth, 0.017, 0.056),
    'felt-light': at(cloth, 0.036, 0.074),
    thread: shade(thread, BRIGHTEST),
    light: shade(hour === 'day' ? sun : lamp, BRIGHTEST),
    'wood-dark': at(rim, 0.02, 0.09),
    wood: at(rim, 0.06, 0.2),
    'wood-light': at(rim, 0.13, 0.36),
    'surface-sunken': at(muted, 0.004, 0.008),
    surface: at(muted, 0.01, 0.017),
    'surface-raised': at(muted, 0.022, 0.034),
  };
}
