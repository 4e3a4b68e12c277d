import type { CardId, CardType, CatalogCard, Tier, Triple } from './card';

function card(
  id: CardId,
  type: CardType,
  tier: Tier,
  talent: string,
  emblem: string,
  attack: Triple<number>,
  defend: Triple<number>,
): CatalogCard {
  return { id, type, tier, emblem, attack, defend, talents: [talent] };
}

/**
 * Saves name cards by id, so an id never changes. The six values of a tier's cards have one sum,
 * which is why none of them can be as good as another everywhere. The stronger of a type's two talents is on its lower
 * tiers, so that a humble card can be the one that a player wants.
 */
export const FULL_DECK: readonly CatalogCard[] = [
  card('cinder-imp', 'ember', 1, 'blast', 'imp', [5, 6, 4], [3, 3, 3]),
  card('wick-sprite', 'ember', 1, 'blast', 'candle-light', [6, 5, 5], [2, 4, 2]),
  card('ash-salamander', 'ember', 2, 'blast', 'salamander', [6, 6, 6], [3, 3, 3]),
  card('forge-hound', 'ember', 2, 'frenzy', 'hound', [5, 7, 6], [4, 3, 2]),
  card('brimstone-scorpion', 'ember', 3, 'blast', 'scorpion', [8, 6, 7], [3, 3, 3]),
  card('flame-dancer', 'ember', 3, 'blast', 'fire-dash', [6, 7, 6], [3, 4, 4]),
  card('furnace-ifrit', 'ember', 4, 'frenzy', 'ifrit', [7, 8, 7], [4, 3, 4]),
  card('caldera-heart', 'ember', 4, 'frenzy', 'volcano', [7, 7, 8], [3, 5, 3]),
  card('pyre-wyrm', 'ember', 5, 'inferno', 'dragon-head', [8, 9, 8], [4, 3, 4]),
  card('sunforged-lion', 'ember', 5, 'frenzy', 'lion', [7, 8, 7], [5, 5, 4]),

  card('shingle-crab', 'tide', 1, 'surge', 'crab', [5, 3, 2], [3, 4, 7]),
  card('reef-lancer', 'tide', 1, 'ebb', 'seahorse', [6, 4, 2], [4, 3, 5]),
  card('moon-jelly', 'tide', 2, 'surge', 'jellyfish', [6, 4, 3], [3, 5, 6]),
  card('lantern-angler', 'tide', 2, 'surge', 'angler-fish', [7, 5, 2], [4, 4, 5]),
  card('silent-manta', 'tide', 3, 'surge', 'manta-ray', [7, 5, 3], [4, 5, 6]),
  card('brine-siren', 'tide', 3, 'ebb', 'mermaid', [8, 4, 3], [3, 5, 7]),
  card('riptide-maw', 'tide', 4, 'ebb', 'shark-jaws', [8, 6, 4], [4, 5, 6]),
  card('old-fathom', 'tide', 4, 'ebb', 'sperm-whale', [7, 5, 3], [4, 6, 8]),
  card('abyssal-kraken', 'tide', 5, 'undertow', 'giant-squid', [9, 6, 4], [4, 6, 7]),
  card('maelstrom-serpent', 'tide', 5, 'ebb', 'sea-serpent', [8, 7, 4], [4, 5, 8]),

  card('hedge-sparrow', 'gale', 1, 'swoop', 'sparrow', [2, 4, 6], [5, 3, 4]),
  card('runaway-kite', 'gale', 1, 'scout', 'kite', [3, 3, 5], [6, 4, 3]),
  card('glasswing-darter', 'gale', 2, 'scout', 'dragonfly', [2, 5, 7], [5, 4, 4]),
  card('zephyr-hummer', 'gale', 2, 'swoop', 'hummingbird', [3, 4, 6], [6, 5, 3]),
  card('steeple-owl', 'gale', 3, 'scout', 'owl', [3, 5, 7], [6, 5, 4]),
  card('squall-harpy', 'gale', 3, 'swoop', 'harpy', [3, 4, 8], [7, 5, 3]),
  card('cloud-courser', 'gale', 4, 'swoop', 'pegasus', [4, 6, 8], [6, 5, 4]),
  card('dust-tyrant', 'gale', 4, 'scout', 'tornado', [3, 5, 7], [8, 6, 4]),
  card('storm-griffin', 'gale', 5, 'tailwind', 'griffin-symbol', [4, 6, 9], [7, 6, 4]),
  card('sirocco-djinn', 'gale', 5, 'swoop', 'djinn', [4, 7, 8], [8, 5, 4]),

  card('pebble-snail', 'stone', 1, 'shell', 'snail', [2, 3, 2], [6, 5, 6]),
  card('flint-armadillo', 'stone', 1, 'shell', 'armadillo', [3, 3, 3], [5, 6, 4]),
  card('jasper-scarab', 'stone', 2, 'shell', 'scarab-beetle', [3, 3, 3], [6, 6, 6]),
  card('deep-delver', 'stone', 2, 'taunt', 'dwarf-face', [3, 4, 2], [5, 7, 6]),
  card('belfry-gargoyle', 'stone', 3, 'shell', 'gargoyle', [4, 3, 3], [7, 6, 7]),
  card('crag-ram', 'stone', 3, 'shell', 'ram-profile', [3, 5, 3], [6, 7, 6]),
  card('basalt-rhino', 'stone', 4, 'taunt', 'rhinoceros-horn', [4, 5, 3], [7, 7, 7]),
  card('quarry-golem', 'stone', 4, 'taunt', 'rock-golem', [4, 3, 4], [7, 8, 7]),
  card('glacier-mammoth', 'stone', 5, 'taunt', 'mammoth', [4, 5, 5], [7, 8, 7]),
  card('elder-monolith', 'stone', 5, 'monument', 'moai', [4, 3, 4], [8, 9, 8]),

  card('bold-acorn', 'grove', 1, 'growth', 'acorn', [4, 4, 4], [4, 4, 4]),
  card('bramble-hog', 'grove', 1, 'growth', 'hedgehog', [4, 3, 4], [4, 5, 4]),
  card('moss-frog', 'grove', 2, 'growth', 'frog', [4, 5, 4], [5, 4, 5]),
  card('russet-fox', 'grove', 2, 'shelter', 'fox', [5, 4, 5], [4, 5, 4]),
  card('orchid-mantis', 'grove', 3, 'growth', 'praying-mantis', [5, 6, 5], [5, 4, 5]),
  card('thicket-boar', 'grove', 3, 'growth', 'boar', [5, 5, 5], [5, 5, 5]),
  card('honey-bear', 'grove', 4, 'shelter', 'bear-head', [5, 6, 5], [6, 5, 6]),
  card('hungry-bloom', 'grove', 4, 'shelter', 'carnivorous-plant', [6, 5, 6], [5, 6, 5]),
  card('crowned-stag', 'grove', 5, 'shelter', 'stag-head', [6, 7, 6], [6, 5, 6]),
  card('heartwood-oak', 'grove', 5, 'renewal', 'oak', [6, 6, 6], [6, 6, 6]),

  card('cellar-rat', 'dusk', 1, 'venom', 'rat', [1, 7, 2], [6, 1, 7]),
  card('gloam-bat', 'dusk', 1, 'venom', 'bat', [7, 1, 6], [1, 7, 2]),
  card('gallows-raven', 'dusk', 2, 'venom', 'raven', [2, 8, 2], [7, 1, 7]),
  card('velvet-widow', 'dusk', 2, 'ambush', 'hanging-spider', [7, 2, 7], [1, 8, 2]),
  card('pale-spectre', 'dusk', 3, 'venom', 'spectre', [2, 9, 3], [7, 2, 7]),
  card('nightshade-cobra', 'dusk', 3, 'venom', 'cobra', [8, 2, 8], [2, 8, 2]),
  card('moonbitten', 'dusk', 4, 'ambush', 'werewolf', [3, 9, 3], [8, 2, 8]),
  card('hollow-witch', 'dusk', 4, 'ambush', 'witch-flight', [8, 3, 8], [3, 9, 2]),
  card('last-harvester', 'dusk', 5, 'ambush', 'grim-reaper', [9, 3, 9], [3, 9, 3]),
  card('black-eclipse', 'dusk', 5, 'gloom', 'eclipse', [3, 9, 4], [9, 3, 8]),
];

export const STARTER_CARDS: readonly CardId[] = [
  'cinder-imp',
  'shingle-crab',
  'hedge-sparrow',
  'flint-armadillo',
  'bold-acorn',
  'bramble-hog',
  'cellar-rat',
];

const CARDS_BY_ID = new Map(FULL_DECK.map((entry) => [entry.id, entry]));

export function isCardId(id: string): boolean {
  return CARDS_BY_ID.has(id);
}

/** Throws for an id that is not in the Full Deck: check outside input with `isCardId` first. */
export function cardById(id: CardId): CatalogCard {
  const found = CARDS_BY_ID.get(id);
  if (!found) throw new RangeError(`The Full Deck has no card "${id}"`);
  return found;
}
