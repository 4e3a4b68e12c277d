import type { CardType, TypedCard } from '../content/card';
import type { CharmId } from '../effects/charms';
import { favours } from './deck';
import type { CharmTraits } from './model';

// A run's setup freezes these, so a change reaches only the offers of new runs.

/** The type that each of these charms helps, and no other. */
export const CHARM_TYPES: Readonly<Partial<Record<CharmId, CardType>>> = {
  bellows: 'ember',
  pearl: 'tide',
  feather: 'gale',
  rampart: 'stone',
  sapling: 'grove',
  'new-moon': 'dusk',
};

/** Charms that are worth more together than apart. */
export const BUILDS = {
  ambush: ['veil', 'cloak', 'new-moon', 'horn'],
  hunt: ['spyglass', 'hunters-mark', 'veil', 'feather', 'lance'],
  vanguard: ['lucky-coin', 'banner', 'first-blood', 'dagger', 'bellows'],
  fortune: ['horseshoe', 'loaded-die', 'scales'],
  bulwark: ['keystone', 'laurel', 'rampart', 'sapling', 'scales'],
  underdog: ['grudge', 'candle', 'sling', 'pearl', 'horn'],
} as const satisfies Record<string, readonly CharmId[]>;
export type Build = keyof typeof BUILDS;

export function buildsOf(charm: CharmId): Build[] {
  return (Object.keys(BUILDS) as Build[]).filter((build) => BUILDS[build].some((id) => id === charm));
}

/** Those of `held` that share a build with this charm. */
export function partnersOf(charm: CharmId, held: readonly CharmId[]): CharmId[] {
  return held.filter((other) => other !== charm && buildsOf(other).some((build) => buildsOf(charm).includes(build)));
}

/** For charms that help any card, but some shapes of card most. */
const SHAPES: Readonly<Partial<Record<CharmId, CharmTraits['shape']>>> = {
  cloak: { weights: [-1, -1, -1, 1, 1, 1], least: 1 },
  keystone: { weights: [0, 0, 0, 1, 1, 1], least: 15 },
  lance: { weights: [0, 1, 0, 0, 0, 0], least: 5 },
  sling: { weights: [-1, -1, -1, -1, -1, -1], least: -29 },
};

export function traitsOf(id: CharmId): CharmTraits {
  const [type, shape] = [CHARM_TYPES[id], SHAPES[id]];
  return { id, ...(type && { type }), ...(shape && { shape }), builds: buildsOf(id) };
}

/** Whether a charm cares which card it is. The others help all cards alike. */
export function isChoosy(charm: CharmId): boolean {
  return charm in CHARM_TYPES || charm in SHAPES;
}

/** Whether a choosy charm favours this card. */
export function suits(charm: CharmId, card: TypedCard): boolean {
  return favours(traitsOf(charm), card);
}
