import type { Level } from '../../core/terms';
import type { CardId, CardType, PoolCard, Tier, Triple } from './card';
import type { RivalId } from './rivals';

// The cards and the ladder as they were first released. Saves of that release name cards by id alone, and the daily
// challenge draws on these lists, so nothing here ever changes. To rebalance, edit catalog.ts and rivals.ts.

export interface Pool {
  readonly cards: readonly PoolCard[];
  /** In ladder order. */
  readonly rivals: readonly { readonly id: RivalId; readonly level: Level; readonly deck: readonly PoolCard[] }[];
}

type FrozenCard = readonly [id: CardId, type: CardType, tier: Tier, attack: Triple<number>, defend: Triple<number>];
/** The deck is its cards' ids, with spaces between. */
type FrozenRival = readonly [id: RivalId, level: Level, deck: string];

const CARDS: readonly FrozenCard[] = [
  ['cinder-imp', 'ember', 1, [5, 6, 4], [3, 3, 3]],
  ['wick-sprite', 'ember', 1, [6, 5, 5], [2, 4, 2]],
  ['ash-salamander', 'ember', 2, [6, 6, 6], [3, 3, 3]],
  ['forge-hound', 'ember', 2, [5, 7, 6], [4, 3, 2]],
  ['brimstone-scorpion', 'ember', 3, [8, 6, 7], [3, 3, 3]],
  ['flame-dancer', 'ember', 3, [6, 7, 6], [3, 4, 4]],
  ['furnace-ifrit', 'ember', 4, [7, 8, 7], [4, 3, 4]],
  ['caldera-heart', 'ember', 4, [7, 7, 8], [3, 5, 3]],
  ['pyre-wyrm', 'ember', 5, [8, 9, 8], [4, 3, 4]],
  ['sunforged-lion', 'ember', 5, [7, 8, 7], [5, 5, 4]],
  ['shingle-crab', 'tide', 1, [5, 3, 2], [3, 4, 7]],
  ['reef-lancer', 'tide', 1, [6, 4, 2], [4, 3, 5]],
  ['moon-jelly', 'tide', 2, [6, 4, 3], [3, 5, 6]],
  ['lantern-angler', 'tide', 2, [7, 5, 2], [4, 4, 5]],
  ['silent-manta', 'tide', 3, [7, 5, 3], [4, 5, 6]],
  ['brine-siren', 'tide', 3, [8, 4, 3], [3, 5, 7]],
  ['riptide-maw', 'tide', 4, [8, 6, 4], [4, 5, 6]],
  ['old-fathom', 'tide', 4, [7, 5, 3], [4, 6, 8]],
  ['abyssal-kraken', 'tide', 5, [9, 6, 4], [4, 6, 7]],
  ['maelstrom-serpent', 'tide', 5, [8, 7, 4], [4, 5, 8]],
  ['hedge-sparrow', 'gale', 1, [2, 4, 6], [5, 3, 4]],
  ['runaway-kite', 'gale', 1, [3, 3, 5], [6, 4, 3]],
  ['glasswing-darter', 'gale', 2, [2, 5, 7], [5, 4, 4]],
  ['zephyr-hummer', 'gale', 2, [3, 4, 6], [6, 5, 3]],
  ['steeple-owl', 'gale', 3, [3, 5, 7], [6, 5, 4]],
  ['squall-harpy', 'gale', 3, [3, 4, 8], [7, 5, 3]],
  ['cloud-courser', 'gale', 4, [4, 6, 8], [6, 5, 4]],
  ['dust-tyrant', 'gale', 4, [3, 5, 7], [8, 6, 4]],
  ['storm-griffin', 'gale', 5, [4, 6, 9], [7, 6, 4]],
  ['sirocco-djinn', 'gale', 5, [4, 7, 8], [8, 5, 4]],
  ['pebble-snail', 'stone', 1, [2, 3, 2], [6, 5, 6]],
  ['flint-armadillo', 'stone', 1, [3, 3, 3], [5, 6, 4]],
  ['jasper-scarab', 'stone', 2, [3, 3, 3], [6, 6, 6]],
  ['deep-delver', 'stone', 2, [3, 4, 2], [5, 7, 6]],
  ['belfry-gargoyle', 'stone', 3, [4, 3, 3], [7, 6, 7]],
  ['crag-ram', 'stone', 3, [3, 5, 3], [6, 7, 6]],
  ['basalt-rhino', 'stone', 4, [4, 5, 3], [7, 7, 7]],
  ['quarry-golem', 'stone', 4, [4, 3, 4], [7, 8, 7]],
  ['glacier-mammoth', 'stone', 5, [4, 5, 5], [7, 8, 7]],
  ['elder-monolith', 'stone', 5, [4, 3, 4], [8, 9, 8]],
  ['bold-acorn', 'grove', 1, [4, 4, 4], [4, 4, 4]],
  ['bramble-hog', 'grove', 1, [4, 3, 4], [4, 5, 4]],
  ['moss-frog', 'grove', 2, [4, 5, 4], [5, 4, 5]],
  ['russet-fox', 'grove', 2, [5, 4, 5], [4, 5, 4]],
  ['orchid-mantis', 'grove', 3, [5, 6, 5], [5, 4, 5]],
  ['thicket-boar', 'grove', 3, [5, 5, 5], [5, 5, 5]],
  ['honey-bear', 'grove', 4, [5, 6, 5], [6, 5, 6]],
  ['hungry-bloom', 'grove', 4, [6, 5, 6], [5, 6, 5]],
  ['crowned-stag', 'grove', 5, [6, 7, 6], [6, 5, 6]],
  ['heartwood-oak', 'grove', 5, [6, 6, 6], [6, 6, 6]],
  ['cellar-rat', 'dusk', 1, [1, 7, 2], [6, 1, 7]],
  ['gloam-bat', 'dusk', 1, [7, 1, 6], [1, 7, 2]],
  ['gallows-raven', 'dusk', 2, [2, 8, 2], [7, 1, 7]],
  ['velvet-widow', 'dusk', 2, [7, 2, 7], [1, 8, 2]],
  ['pale-spectre', 'dusk', 3, [2, 9, 3], [7, 2, 7]],
  ['nightshade-cobra', 'dusk', 3, [8, 2, 8], [2, 8, 2]],
  ['moonbitten', 'dusk', 4, [3, 9, 3], [8, 2, 8]],
  ['hollow-witch', 'dusk', 4, [8, 3, 8], [3, 9, 2]],
  ['last-harvester', 'dusk', 5, [9, 3, 9], [3, 9, 3]],
  ['black-eclipse', 'dusk', 5, [3, 9, 4], [9, 3, 8]],
];

// prettier-ignore
const RIVALS: readonly FrozenRival[] = [
  ['pip', 'easy', 'wick-sprite runaway-kite pebble-snail gloam-bat bold-acorn cellar-rat russet-fox zephyr-hummer'],
  ['marla', 'easy', 'shingle-crab reef-lancer hedge-sparrow runaway-kite moon-jelly moss-frog glasswing-darter silent-manta'],
  ['bram', 'normal', 'cinder-imp flint-armadillo wick-sprite forge-hound ash-salamander deep-delver flame-dancer crag-ram'],
  ['wren', 'normal', 'bramble-hog bold-acorn russet-fox moss-frog gallows-raven thicket-boar steeple-owl honey-bear'],
  ['sorrel', 'normal', 'reef-lancer lantern-angler moon-jelly glasswing-darter brine-siren squall-harpy riptide-maw old-fathom'],
  ['cairn', 'hard', 'pebble-snail jasper-scarab deep-delver belfry-gargoyle crag-ram basalt-rhino quarry-golem elder-monolith'],
  ['vesper', 'hard', 'gloam-bat velvet-widow pale-spectre steeple-owl brine-siren hollow-witch black-eclipse sirocco-djinn'],
  ['quill', 'hard', 'gallows-raven velvet-widow nightshade-cobra orchid-mantis hungry-bloom moonbitten heartwood-oak maelstrom-serpent'],
  ['regent', 'master', 'ash-salamander pale-spectre brimstone-scorpion furnace-ifrit caldera-heart pyre-wyrm last-harvester abyssal-kraken'],
  ['isaude', 'master', 'belfry-gargoyle squall-harpy cloud-courser dust-tyrant sunforged-lion storm-griffin crowned-stag glacier-mammoth'],
];

const cards = CARDS.map(([id, type, tier, attack, defend]): PoolCard => ({ id, type, tier, attack, defend }));

/** An id that the first release lacked is left out. */
export function firstReleaseCards(ids: readonly CardId[]): PoolCard[] {
  return ids.flatMap((id) => cards.filter((card) => card.id === id));
}

export const FIRST_RELEASE: Pool = {
  cards,
  rivals: RIVALS.map(([id, level, deck]) => ({ id, level, deck: firstReleaseCards(deck.split(' ')) })),
};

/** The first release did not store this: a rung was open after two wins on the one below. */
export function wasOpenInFirstRelease(rivalId: RivalId, winsAgainst: (id: RivalId) => number): boolean {
  const rung = RIVALS.findIndex(([id]) => id === rivalId);
  return rung === 0 || (rung > 0 && winsAgainst(RIVALS[rung - 1][0]) >= 2);
}
