import type { Tier } from '@shared/battle/content/card';
import { disc, star, times } from './paths';

export interface Frame {
  /** Light, middle and dark. */
  readonly metal: readonly [string, string, string];
  /** Drawn along the left edge, and mirrored for the right. */
  readonly ornament: string;
  /** The name's banner. */
  readonly banner: string;
  readonly gems: string;
}

/** A card's outline, with a hole where the picture covers it: a gradient is slow to paint, also where it is hidden. */
export const RIM =
  'M11.5 .5h177a11 11 0 0 1 11 11v257a11 11 0 0 1-11 11h-177a11 11 0 0 1-11-11v-257a11 11 0 0 1 11-11ZM9 9v262h182V9Z';

const BRACKETS = 'M7 52h5v22l8 8l-8 8v4l-5 6ZM7 164h5v-14l6-6l-6-6v-4l-5-6Z';
const SCROLLS =
  'M7 50c14 4 17 16 10 21c-4 3-8-1-5-4c-3-3-4 3-2 8c2 6 9 9 9 9s-8 3-9 11l-3 5ZM7 166c14-4 17-16 10-21c-4-3-8 1-5 4c-3 3-4-3-2-8l-3-13Z';
const WINGS =
  'M7 48c8 8 17 8 25 6c-3 7-9 10-15 11c3 3 7 4 11 4c-4 5-9 6-14 6c2 4 4 6 8 8c-7 2-11 5-15 13ZM7 168c8-8 15-8 23-6c-3-7-8-10-14-11c2-3 6-4 9-5c-4-4-8-5-12-5c0-6-2-11-6-17Z';

/** The shape of the ornament and of the banner tells the tier as well as the metal does. */
export const FRAMES: Readonly<Record<Tier, Frame>> = {
  1: { metal: ['#9a9188', '#5f5852', '#37322f'], ornament: '', banner: 'M7-13H193V13H7Z', gems: '' },
  2: {
    metal: ['#f0b98a', '#b06f3c', '#5e3518'],
    ornament: times(4, (rivet) => disc([7, 66 + rivet * 28], 4.2)),
    banner: 'M10-13H190L197-6V6L190 13H10L3 6V-6Z',
    gems: '',
  },
  3: {
    metal: ['#ffffff', '#b4bfcc', '#5d6878'],
    ornament: BRACKETS,
    banner: 'M13-13H187L199 0L187 13H13L1 0Z',
    gems: '',
  },
  4: {
    metal: ['#fff3b8', '#e2b03f', '#8a5a12'],
    ornament: SCROLLS + star([7, 112], 2, 13, 7),
    banner: 'M1-13H199L192 0L199 13H1L8 0Z',
    gems: star([7, 112], 2, 7, 3.6),
  },
  5: {
    metal: ['#fffdf0', '#a9ecf2', '#b58af0'],
    ornament: WINGS + star([8, 110], 4, 17, 8),
    banner: 'M1-18Q10-13 22-13H178Q190-13 199-18L193-5L199 0L193 5L199 18Q190 13 178 13H22Q10 13 1 18L7 5L1 0L7-5Z',
    gems: star([8, 110], 2, 8, 5),
  },
};
