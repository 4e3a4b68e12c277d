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
const PURSE: Mount = { path: star([50, 56], 5, 47, 38), metal: FRAMES[2].metal };
/** Only champions wear this one. */
const CROWN: Mount = {
  path: 'M4 10l22 14L50 4l24 20l22-14l-6 58C86 86 68 96 50 99C32 96 14 86 10 68Z',
  metal: ['#ffd9a0', '#d8452f', '#5a0f16'],
};

/** A rare charm is set in the mythic cards' metal, before a ring of spikes. */
export const RARE: Mount = { path: star([50, 52], 12, 52, 36), metal: FRAMES[5].metal };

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

  'war-drum': { emblem: 'drum', mount: SUN, hue: 30 },
  lantern: { emblem: 'old-lantern', mount: LENS, hue: 95 },
  shroud: { emblem: 'ghost', mount: TEAR, hue: 285 },
  nettle: { emblem: 'three-leaves', mount: TEAR, hue: 135 },
  wildfire: { emblem: 'wildfires', mount: SUN, hue: 45 },
  requiem: { emblem: 'tombstone', mount: SEAL, hue: 280 },
  tinderbox: { emblem: 'flint-spark', mount: GEM, hue: 35 },
  echo: { emblem: 'echo-ripples', mount: TILE, hue: 230 },
  trellis: { emblem: 'grapes', mount: SEAL, hue: 145 },
  conch: { emblem: 'spiral-shell', mount: TEAR, hue: 215 },
  'tide-bell': { emblem: 'ringing-bell', mount: TEAR, hue: 250 },
  urn: { emblem: 'amphora', mount: SEAL, hue: 60 },
  heirloom: { emblem: 'gem-pendant', mount: TEAR, hue: 345 },
  'gold-seam': { emblem: 'cracked-glass', mount: TILE, hue: 85 },
  sunstone: { emblem: 'sun', mount: SEAL, hue: 70 },
  briar: { emblem: 'crown-of-thorns', mount: SHIELD, hue: 125 },
  net: { emblem: 'fishing-net', mount: LENS, hue: 200 },
  'falcon-hood': { emblem: 'eagle-head', mount: LENS, hue: 55 },
  sickle: { emblem: 'sickle', mount: GEM, hue: 15 },
  hemlock: { emblem: 'poison-bottle', mount: TEAR, hue: 155 },
  spurs: { emblem: 'cowboy-boot', mount: SUN, hue: 185 },
  wishbone: { emblem: 'broken-bone', mount: TILE, hue: 140 },
  ankh: { emblem: 'ankh', mount: SEAL, hue: 190 },
  totem: { emblem: 'totem-head', mount: SUN, hue: 165 },
  'glass-blade': { emblem: 'shard-sword', mount: SHIELD, hue: 205 },
  'tower-shield': { emblem: 'roman-shield', mount: SHIELD, hue: 265 },
  'muster-roll': { emblem: 'scroll-unfurled', mount: SHIELD, hue: 80 },
  'blood-pact': { emblem: 'cut-palm', mount: SHIELD, hue: 20 },
  'dragon-scale': { emblem: 'dorsal-scales', mount: PURSE, hue: 25 },
  'coat-of-arms': { emblem: 'griffin-shield', mount: SHIELD, hue: 300 },
  'tree-rings': { emblem: 'log', mount: PURSE, hue: 120 },
  'milk-tooth': { emblem: 'tooth', mount: PURSE, hue: 235 },
  ossuary: { emblem: 'crossed-bones', mount: PURSE, hue: 310 },
  ledger: { emblem: 'abacus', mount: PURSE, hue: 90 },
  driftwood: { emblem: 'dead-wood', mount: TILE, hue: 195 },
  'powder-keg': { emblem: 'barrel', mount: GEM, hue: 55 },
  'guild-seal': { emblem: 'wax-seal', mount: PURSE, hue: 5 },

  'jesters-cap': { emblem: 'jester-hat', mount: CROWN, hue: 330 },
  'hawk-eye': { emblem: 'beast-eye', mount: CROWN, hue: 180 },
  'press-gang': { emblem: 'manacles', mount: CROWN, hue: 240 },
  bedrock: { emblem: 'stone-pile', mount: CROWN, hue: 80 },
  'black-veil': { emblem: 'cowled', mount: CROWN, hue: 300 },
  hothouse: { emblem: 'greenhouse', mount: CROWN, hue: 140 },
  'first-flame': { emblem: 'fire-bowl', mount: CROWN, hue: 40 },
  sceptre: { emblem: 'winged-scepter', mount: CROWN, hue: 270 },
};
