import type { CharmId } from '@shared/battle/effects/charms';
import { FRAMES, type Frame } from './frames';
import { disc, star, type Point } from './paths';

/** A pendant's outline and metal. Charms that work well together share one. */
interface Mount {
  readonly path: string;
  readonly metal: Frame['metal'];
}

export interface CharmArt {
  /** The name of an icon in the game-icons set. */
  readonly emblem: string;
  readonly mount: Mount;
  readonly hue: number;
}

const CENTRE: Point = [50, 54];
const GEM: Mount = { path: star(CENTRE, 3, 45, 45), metal: FRAMES[4].metal };
const TEAR: Mount = { path: 'M50 8C66 20 91 34 91 60a41 39 0 0 1-82 0C9 34 34 20 50 8Z', metal: FRAMES[3].metal };
const LENS: Mount = { path: disc(CENTRE, 44), metal: FRAMES[2].metal };
const SUN: Mount = { path: star(CENTRE, 14, 46, 40), metal: FRAMES[4].metal };
const TILE: Mount = {
  path: 'M24 13h52q15 0 15 15v52q0 15-15 15H24Q9 95 9 80V28q0-15 15-15Z',
  metal: FRAMES[5].metal,
};
const SHIELD: Mount = { path: 'M50 9l41 9v36c0 22-18 37-41 45C27 91 9 76 9 54V18Z', metal: FRAMES[3].metal };
const SEAL: Mount = { path: star(CENTRE, 4, 46, 46), metal: FRAMES[2].metal };

export const CHARM_ART: Readonly<Record<CharmId, CharmArt>> = {
  bellows: { emblem: 'bellows', mount: GEM, hue: 40 },
  pearl: { emblem: 'oyster-pearl', mount: GEM, hue: 245 },
  feather: { emblem: 'feather', mount: GEM, hue: 190 },
  rampart: { emblem: 'stone-wall', mount: GEM, hue: 80 },
  sapling: { emblem: 'sprout', mount: GEM, hue: 140 },
  'new-moon': { emblem: 'moon', mount: GEM, hue: 300 },
  cloak: { emblem: 'hood', mount: TEAR, hue: 275 },
  dagger: { emblem: 'plain-dagger', mount: TEAR, hue: 335 },
  horn: { emblem: 'hunting-horn', mount: TEAR, hue: 165 },
  veil: { emblem: 'domino-mask', mount: TEAR, hue: 310 },
  spyglass: { emblem: 'spyglass', mount: LENS, hue: 220 },
  'hunters-mark': { emblem: 'crosshair', mount: LENS, hue: 150 },
  'lucky-coin': { emblem: 'crown-coin', mount: SUN, hue: 75 },
  banner: { emblem: 'knight-banner', mount: SUN, hue: 260 },
  'first-blood': { emblem: 'drop', mount: SUN, hue: 22 },
  laurel: { emblem: 'laurels', mount: SUN, hue: 130 },
  scales: { emblem: 'scales', mount: TILE, hue: 205 },
  'loaded-die': { emblem: 'perspective-dice-six-faces-six', mount: TILE, hue: 355 },
  horseshoe: { emblem: 'horseshoe', mount: TILE, hue: 155 },
  keystone: { emblem: 'arch-bridge', mount: SHIELD, hue: 65 },
  lance: { emblem: 'barbed-spear', mount: SHIELD, hue: 250 },
  candle: { emblem: 'candle-light', mount: SEAL, hue: 55 },
  grudge: { emblem: 'mailed-fist', mount: SEAL, hue: 10 },
  sling: { emblem: 'slingshot', mount: SEAL, hue: 115 },
};
