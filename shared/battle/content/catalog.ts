import type { CardId, CardType, CatalogCard, Tier, Triple } from './card';

function card(
  id: CardId,
  type: CardType,
  tier: Tier,
  emblem: string,
  attack: Triple<number>,
  defend: Triple<number>,
): CatalogCard {
  return { id, type, tier, emblem, attack, defend };
}

/**
 * Saves name cards by id, so an id never changes. The six values of a tier's cards have one sum,
 * which is why none of them can be as good as another everywhere.
 */
export const FULL_DECK: readonly CatalogCard[] = [
  card('cinder-imp', 'ember', 1, 'imp', [5, 6, 4], [3, 3, 3]),
  card('wick-sprite', 'ember', 1, 'candle-light', [6, 5, 5], [2, 4, 2]),
  card('ash-salamander', 'ember', 2, 'salamander', [6, 6, 6], [3, 3, 3]),
  card('forge-hound', 'ember', 2, 'hound', [5, 7, 6], [4, 3, 2]),
  card('brimstone-scorpion', 'ember', 3, 'scorpion', [8, 6, 7], [3, 3, 3]),
  card('flame-dancer', 'ember', 3, 'fire-dash', [6, 7, 6], [3, 4, 4]),
  card('furnace-ifrit', 'ember', 4, 'ifrit', [7, 8, 7], [4, 3, 4]),
  card('caldera-heart', 'ember', 4, 'volcano', [7, 7, 8], [3, 5, 3]),
  card('pyre-wyrm', 'ember', 5, 'dragon-head', [8, 9, 8], [4, 3, 4]),
  card('sunforged-lion', 'ember', 5, 'lion', [7, 8, 7], [5, 5, 4]),

  card('shingle-crab', 'tide', 1, 'crab', [5, 3, 2], [3, 4, 7]),
  card('reef-lancer', 'tide', 1, 'seahorse', [6, 4, 2], [4, 3, 5]),
  card('moon-jelly', 'tide', 2, 'jellyfish', [6, 4, 3], [3, 5, 6]),
  card('lantern-angler', 'tide', 2, 'angler-fish', [7, 5, 2], [4, 4, 5]),
  card('silent-manta', 'tide', 3, 'manta-ray', [7, 5, 3], [4, 5, 6]),
  card('brine-siren', 'tide', 3, 'mermaid', [8, 4, 3], [3, 5, 7]),
  card('riptide-maw', 'tide', 4, 'shark-jaws', [8, 6, 4], [4, 5, 6]),
  card('old-fathom', 'tide', 4, 'sperm-whale', [7, 5, 3], [4, 6, 8]),
  card('abyssal-kraken', 'tide', 5, 'giant-squid', [9, 6, 4], [4, 6, 7]),
  card('maelstrom-serpent', 'tide', 5, 'sea-serpent', [8, 7, 4], [4, 5, 8]),

  card('hedge-sparrow', 'gale', 1, 'sparrow', [2, 4, 6], [5, 3, 4]),
  card('runaway-kite', 'gale', 1, 'kite', [3, 3, 5], [6, 4, 3]),
  card('glasswing-darter', 'gale', 2, 'dragonfly', [2, 5, 7], [5, 4, 4]),
  card('zephyr-hummer', 'gale', 2, 'hummingbird', [3, 4, 6], [6, 5, 3]),
  card('steeple-owl', 'gale', 3, 'owl', [3, 5, 7], [6, 5, 4]),
  card('squall-harpy', 'gale', 3, 'harpy', [3, 4, 8], [7, 5, 3]),
  card('cloud-courser', 'gale', 4, 'pegasus', [4, 6, 8], [6, 5, 4]),
  card('dust-tyrant', 'gale', 4, 'tornado', [3, 5, 7], [8, 6, 4]),
  card('storm-griffin', 'gale', 5, 'griffin-symbol', [4, 6, 9], [7, 6, 4]),
  card('sirocco-djinn', 'gale', 5, 'djinn', [4, 7, 8], [8, 5, 4]),

  card('pebble-snail', 'stone', 1, 'snail', [2, 3, 2], [6, 5, 6]),
  card('flint-armadillo', 'stone', 1, 'armadillo', [3, 3, 3], [5, 6, 4]),
  card('jasper-scarab', 'stone', 2, 'scarab-beetle', [3, 3, 3], [6, 6, 6]),
  card('deep-delver', 'stone', 2, 'dwarf-face', [3, 4, 2], [5, 7, 6]),
  card('belfry-gargoyle', 'stone', 3, 'gargoyle', [4, 3, 3], [7, 6, 7]),
  card('crag-ram', 'stone', 3, 'ram-profile', [3, 5, 3], [6, 7, 6]),
  card('basalt-rhino', 'stone', 4, 'rhinoceros-horn', [4, 5, 3], [7, 7, 7]),
  card('quarry-golem', 'stone', 4, 'rock-golem', [4, 3, 4], [7, 8, 7]),
  card('glacier-mammoth', 'stone', 5, 'mammoth', [4, 5, 5], [7, 8, 7]),
  card('elder-monolith', 'stone', 5, 'moai', [4, 3, 4], [8, 9, 8]),

  card('bold-acorn', 'grove', 1, 'acorn', [4, 4, 4], [4, 4, 4]),
  card('bramble-hog', 'grove', 1, 'hedgehog', [4, 3, 4], [4, 5, 4]),
  card('moss-frog', 'grove', 2, 'frog', [4, 5, 4], [5, 4, 5]),
  card('russet-fox', 'grove', 2, 'fox', [5, 4, 5], [4, 5, 4]),
  card('orchid-mantis', 'grove', 3, 'praying-mantis', [5, 6, 5], [5, 4, 5]),
  card('thicket-boar', 'grove', 3, 'boar', [5, 5, 5], [5, 5, 5]),
  card('honey-bear', 'grove', 4, 'bear-head', [5, 6, 5], [6, 5, 6]),
  card('hungry-bloom', 'grove', 4, 'carnivorous-plant', [6, 5, 6], [5, 6, 5]),
  card('crowned-stag', 'grove', 5, 'stag-head', [6, 7, 6], [6, 5, 6]),
  card('heartwood-oak', 'grove', 5, 'oak', [6, 6, 6], [6, 6, 6]),

  card('cellar-rat', 'dusk', 1, 'rat', [1, 7, 2], [6, 1, 7]),
  card('gloam-bat', 'dusk', 1, 'bat', [7, 1, 6], [1, 7, 2]),
  card('gallows-raven', 'dusk', 2, 'raven', [2, 8, 2], [7, 1, 7]),
  card('velvet-widow', 'dusk', 2, 'hanging-spider', [7, 2, 7], [1, 8, 2]),
  card('pale-spectre', 'dusk', 3, 'spectre', [2, 9, 3], [7, 2, 7]),
  card('nightshade-cobra', 'dusk', 3, 'cobra', [8, 2, 8], [2, 8, 2]),
  card('moonbitten', 'dusk', 4, 'werewolf', [3, 9, 3], [8, 2, 8]),
  card('hollow-witch', 'dusk', 4, 'witch-flight', [8, 3, 8], [3, 9, 2]),
  card('last-harvester', 'dusk', 5, 'grim-reaper', [9, 3, 9], [3, 9, 3]),
  card('black-eclipse', 'dusk', 5, 'eclipse', [3, 9, 4], [9, 3, 8]),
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
