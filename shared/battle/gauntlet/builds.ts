import type { TypedCard } from '../content/card';
import { RUN_CHARM_IDS, type CharmId, type RunCharm } from '../effects/charms';
import type { Talent } from '../effects/talents';
import { favours } from './deck';
import type { CharmTraits } from './model';
import SECOND_RELEASE from './second-release.json' with { type: 'json' };

// A run's setup freezes these, so a change reaches only the offers of new runs.

/** Charms that add more together than apart, which `npm run bench -- gauntlet combinations` checks. */
export const BUILDS = {
  harvest: ['trellis', 'sunstone'],
  firestorm: ['tinderbox', 'powder-keg'],
  'spring-tide': ['conch', 'heirloom'],
  thornfield: ['briar', 'tower-shield'],
  'witches-brew': ['hemlock', 'nettle'],
  reaping: ['falcon-hood', 'sickle'],
  stampede: ['spurs', 'glass-blade'],
  menagerie: ['echo', 'totem'],
  unbroken: ['driftwood', 'gold-seam'],
  phoenix: ['ankh', 'gold-seam'],
  'last-rites': ['urn', 'sunstone'],
  dirge: ['requiem', 'muster-roll'],
} as const satisfies Record<string, readonly RunCharm[]>;
export type Build = keyof typeof BUILDS;

/** The talents that a charm is for. It is not offered to a deck that has none of them. */
const TALENTS: Readonly<Partial<Record<RunCharm, readonly Talent[]>>> = {
  tinderbox: ['blast'],
  hemlock: ['venom'],
  briar: ['shell', 'taunt', 'shelter'],
  wildfire: ['frenzy', 'swoop'],
  driftwood: ['surge', 'ambush'],
  'powder-keg': ['shell', 'taunt', 'shelter'],
  sunstone: ['growth', 'ebb', 'tailwind'],
  heirloom: ['growth', 'ebb', 'tailwind'],
  'gold-seam': ['ebb', 'shell'],
  'falcon-hood': ['scout', 'blast', 'inferno'],
};

const RARE: readonly RunCharm[] = [
  'sickle',
  'conch',
  'spurs',
  'dragon-scale',
  'muster-roll',
  'sunstone',
  'heirloom',
  'urn',
  'requiem',
  'echo',
  'blood-pact',
  'ossuary',
  'lantern',
  'shroud',
  'totem',
  'tree-rings',
];

function buildsOf(charm: CharmId): Build[] {
  return (Object.keys(BUILDS) as Build[]).filter((build) => BUILDS[build].some((id) => id === charm));
}

export const CHARM_TRAITS: readonly CharmTraits[] = RUN_CHARM_IDS.map((id) => ({
  id,
  ...(TALENTS[id] && { talents: TALENTS[id] }),
  builds: buildsOf(id),
  ...(RARE.includes(id) && { rare: true }),
}));

const KNOWN = [...CHARM_TRAITS, ...(SECOND_RELEASE.everyRank.charms as readonly CharmTraits[])];

/** For a screen: of today's charms and the second release's alike. */
export function traitsOf(id: CharmId): CharmTraits {
  return KNOWN.find((traits) => traits.id === id) ?? { id, builds: [] };
}

/** Those of `held` that share a build with this charm. */
export function partnersOf(charm: CharmId, held: readonly CharmId[]): CharmId[] {
  const { builds } = traitsOf(charm);
  return held.filter((other) => other !== charm && traitsOf(other).builds.some((build) => builds.includes(build)));
}

/** Whether a charm that cares which card it is favours this one. */
export function suits(charm: CharmId, card: TypedCard): boolean {
  return favours(traitsOf(charm), card);
}
