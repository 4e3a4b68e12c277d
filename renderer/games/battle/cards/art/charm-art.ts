import type { Component } from 'vue';
import ArchBridge from '~icons/game-icons/arch-bridge';
import BarbedSpear from '~icons/game-icons/barbed-spear';
import Bellows from '~icons/game-icons/bellows';
import CandleLight from '~icons/game-icons/candle-light';
import Crosshair from '~icons/game-icons/crosshair';
import CrownCoin from '~icons/game-icons/crown-coin';
import DominoMask from '~icons/game-icons/domino-mask';
import Drop from '~icons/game-icons/drop';
import Feather from '~icons/game-icons/feather';
import Hood from '~icons/game-icons/hood';
import Horseshoe from '~icons/game-icons/horseshoe';
import HuntingHorn from '~icons/game-icons/hunting-horn';
import KnightBanner from '~icons/game-icons/knight-banner';
import Laurels from '~icons/game-icons/laurels';
import MailedFist from '~icons/game-icons/mailed-fist';
import Moon from '~icons/game-icons/moon';
import OysterPearl from '~icons/game-icons/oyster-pearl';
import Die from '~icons/game-icons/perspective-dice-six-faces-six';
import PlainDagger from '~icons/game-icons/plain-dagger';
import Scales from '~icons/game-icons/scales';
import Slingshot from '~icons/game-icons/slingshot';
import Sprout from '~icons/game-icons/sprout';
import Spyglass from '~icons/game-icons/spyglass';
import StoneWall from '~icons/game-icons/stone-wall';
import type { CharmId } from '@shared/battle/effects/charms';
import { FRAMES, type Frame } from './frames';
import { disc, star, type Point } from './paths';

/** A pendant's outline and metal. Charms that work well together share one. */
interface Mount {
  readonly path: string;
  readonly metal: Frame['metal'];
}

export interface CharmArt {
  readonly emblem: Component;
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
  bellows: { emblem: Bellows, mount: GEM, hue: 40 },
  pearl: { emblem: OysterPearl, mount: GEM, hue: 245 },
  feather: { emblem: Feather, mount: GEM, hue: 190 },
  rampart: { emblem: StoneWall, mount: GEM, hue: 80 },
  sapling: { emblem: Sprout, mount: GEM, hue: 140 },
  'new-moon': { emblem: Moon, mount: GEM, hue: 300 },
  cloak: { emblem: Hood, mount: TEAR, hue: 275 },
  dagger: { emblem: PlainDagger, mount: TEAR, hue: 335 },
  horn: { emblem: HuntingHorn, mount: TEAR, hue: 165 },
  veil: { emblem: DominoMask, mount: TEAR, hue: 310 },
  spyglass: { emblem: Spyglass, mount: LENS, hue: 220 },
  'hunters-mark': { emblem: Crosshair, mount: LENS, hue: 150 },
  'lucky-coin': { emblem: CrownCoin, mount: SUN, hue: 75 },
  banner: { emblem: KnightBanner, mount: SUN, hue: 260 },
  'first-blood': { emblem: Drop, mount: SUN, hue: 22 },
  laurel: { emblem: Laurels, mount: SUN, hue: 130 },
  scales: { emblem: Scales, mount: TILE, hue: 205 },
  'loaded-die': { emblem: Die, mount: TILE, hue: 355 },
  horseshoe: { emblem: Horseshoe, mount: TILE, hue: 155 },
  keystone: { emblem: ArchBridge, mount: SHIELD, hue: 65 },
  lance: { emblem: BarbedSpear, mount: SHIELD, hue: 250 },
  candle: { emblem: CandleLight, mount: SEAL, hue: 55 },
  grudge: { emblem: MailedFist, mount: SEAL, hue: 10 },
  sling: { emblem: Slingshot, mount: SEAL, hue: 115 },
};
